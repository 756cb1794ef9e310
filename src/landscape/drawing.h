/*
 * A map's ground while it is being drawn, a byte for each cell. Replays carry drawings and not
 * their results, so what these functions do must never change.
 */
#ifndef LANDSCAPE_DRAWING_H
#define LANDSCAPE_DRAWING_H

#include "landscape/map.h"

/* Beside the materials: natural ground that is yet to get its strata, and any material at all. */
enum { LAND = MATERIALS, ANY_MATERIAL, DRAWN_KINDS };

/* How a kind of cell moves. LAND and ANY_MATERIAL have FORM_NONE, as EMPTY does. */
static inline enum material_form drawn_form(int kind)
{
    return kind < MATERIALS ? material_row((enum material)kind)->form : FORM_NONE;
}

/* A drawing is too large for the stack. All zeroes is an empty one. */
struct drawing {
    uint8_t cells[GRID_HEIGHT][GRID_WIDTH];
    int64_t work;                        /* cells looked at so far */
    int queue[GRID_HEIGHT * GRID_WIDTH]; /* the cells of the last fill, each y * GRID_WIDTH + x */
};

/* The `material` that a shape lays, and the only kind of cell that it replaces, `over`. */
struct pigment {
    int material, over;
};

void drawing_from_ground(struct drawing *drawing, const struct ground *ground);

/* Copies a drawing into a ground. Every cell of the drawing must be a material, and none LAND. */
void drawing_to_ground(const struct drawing *drawing, struct ground *ground);

/* Stretches the top left `width` by `height` cells of `art` over the whole grid, smoothly. */
void drawing_stretch(struct drawing *drawing, const struct drawing *art, int width, int height);

/* Shapes may reach beyond the grid by as much as its width. A line has round ends. */
void drawing_box(struct drawing *drawing, struct spot corner, int width, int height,
                 struct pigment pigment);
void drawing_line(struct drawing *drawing, struct spot from, struct spot to, int radius,
                  struct pigment pigment);
void drawing_polygon(struct drawing *drawing, const struct spot corners[], int count,
                     struct pigment pigment);

/*
 * Replaces the cells of one kind that are joined to a spot in the grid, and returns how many, which
 * the queue then lists. What is poured into empty space rises no higher than the spot.
 */
int drawing_fill(struct drawing *drawing, struct spot spot, int material);

#endif
