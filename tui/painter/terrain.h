/*
 * The ground and its liquids, in pixels. A pixel takes a material's colour only if its own cell
 * holds that material. Its grain, the light and its age choose among a few tones of that colour,
 * which keeps the picture small when it is compressed.
 */
#ifndef PAINTER_TERRAIN_H
#define PAINTER_TERRAIN_H

#include "landscape/landscape.h"
#include "painter/lighting.h"
#include "view/scene/caves.h"

enum {
    TERRAIN_TONES = 24,
    TERRAIN_MARGIN = 10 /* cells: the furthest that one affects another's look */
};

/* Large: keep it off the stack. */
struct terrain {
    bool blank;       /* nothing has been painted since terrain_begin() */
    bool underground; /* the backdrop is a cavern, so a cave needs no wall of its own */
    struct ground ground;
    struct blocks caves;
    struct ground_age ground_age;
    /* The materials of `ground`. The margin round them repeats the cells at the edge. */
    uint8_t cells[GRID_HEIGHT + 2 * TERRAIN_MARGIN][GRID_WIDTH + 2 * TERRAIN_MARGIN];
    struct lighting lighting;
    uint32_t tones[MATERIALS][TERRAIN_TONES]; /* from the darkest */
    int folds[GRID_WIDTH];                    /* rows by which the beds are bent in each column */
};

/* Starts afresh, under a sky. `seed` bends the beds. */
void terrain_begin(struct terrain *terrain, enum sky sky, uint32_t seed);

/* Takes up the present ground, and sets `stale` for each tile that may now look different. */
void terrain_follow(struct terrain *terrain, const struct ground *ground,
                    const struct ground_age *ground_age, bool stale[TILES]);

/* Paints a tile of `pixels` with the ground, and with `backdrop` where that shows. */
void terrain_paint(const struct terrain *terrain, struct rect tile,
                   const uint32_t backdrop[FIELD_PIXELS], uint32_t pixels[FIELD_PIXELS]);

/* The materials of a row of the grid. */
static inline const uint8_t *terrain_row(const struct terrain *terrain, int y)
{
    return &terrain->cells[y + TERRAIN_MARGIN][TERRAIN_MARGIN];
}

#endif
