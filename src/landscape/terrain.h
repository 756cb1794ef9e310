/*
 * The landscapes' painters, and the tools that they share. Changing any of it changes old maps. A
 * "line" is an array with a row for each column, in units of 1/FINE of a cell. As everywhere, rows
 * grow downward.
 */
#ifndef LANDSCAPE_TERRAIN_H
#define LANDSCAPE_TERRAIN_H

#include "ground/ground.h"

void peaks_paint(struct ground *ground, uint32_t seed);
void dunes_paint(struct ground *ground, uint32_t seed);
void canyon_paint(struct ground *ground, uint32_t seed);
void canyon_paint_thick(struct ground *ground, uint32_t seed); /* with cliffs that outlast necks */
void isles_paint(struct ground *ground, uint32_t seed);
void lakes_paint(struct ground *ground, uint32_t seed);
void caldera_paint(struct ground *ground, uint32_t seed);

enum {
    FINE = 256,
    /*
     * The steepest slopes, in 1/FINE rows a column, on which nothing moves under any ground seed.
     */
    SAND_GRADE = FINE / 2, /* soil too */
    SCREE_GRADE = FINE,
};

/*
 * A sequence of random numbers. C leaves the order of operands open, so draw only once in a
 * statement.
 */
struct draws {
    uint32_t seed;
    int drawn;
};

/* A number in low..high. */
int draw_number(struct draws *draws, int low, int high);
/* A seed for terrain_wave() or terrain_rough(). */
uint32_t draw_seed(struct draws *draws);

/* Goes from `from` to `to` as `along` goes from 0 to `length`, and is level before and after. */
int terrain_ramp(int from, int to, int along, int length);
/* Like terrain_ramp(), but it leaves `from` and arrives at `to` gently. */
int terrain_ease(int from, int to, int along, int length);
/* Half an ellipse: `height` where `offset` is 0, and 0 from `radius` away. */
int terrain_dome(int height, int offset, int radius);

/*
 * The value at position `at` of a smooth wave, in 1/FINE of a cell. The wave stays within `height`
 * cells of 0, and turns about every `length` positions.
 */
int terrain_wave(uint32_t seed, int at, int length, int height);
/* Like terrain_wave(), with two shorter and lower waves added to it. */
int terrain_rough(uint32_t seed, int at, int length, int height);

/* Averages each column with those within `reach` of it. */
void terrain_smooth(int line[GRID_WIDTH], int reach);

/*
 * Lowers a loose surface until it rests, but not below the firm `floor`. `grades` has the steepest
 * slope for each column, or is NULL for SAND_GRADE throughout.
 */
void terrain_repose(int surface[GRID_WIDTH], const int floor[GRID_WIDTH], const int *grades);

/*
 * Paints column `x` from the row `from` down to just above the row `to`, both in 1/FINE of a cell.
 */
void terrain_fill(struct ground *ground, int x, int from, int to, enum material material);

/* Like terrain_fill(), with `count` beds, top first, which divide the depth by their `shares`. */
void terrain_layer(struct ground *ground, int x, int from, int to, const enum material beds[],
                   const int shares[], int count);

#endif
