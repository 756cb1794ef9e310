/* How long ago each patch of ground was cut or moved. Fresh ground is bright, and then fades. */
#ifndef VIEW_ANIMATION_GROUND_AGE_H
#define VIEW_ANIMATION_GROUND_AGE_H

#include "ground/ground.h"

enum {
    PATCH_CELLS = 4,
    PATCH_BITS = (1 << PATCH_CELLS) - 1, /* a row of a patch, as the lowest bits of a word */
    PATCHES_ACROSS = GRID_WIDTH / PATCH_CELLS,
    PATCHES_DOWN = GRID_HEIGHT / PATCH_CELLS,
    GROUND_AGE_TURNS = 6,
};

/* A plain value. All zeroes is untouched land. */
struct ground_age {
    uint8_t freshness[PATCHES_DOWN][PATCHES_ACROSS]; /* turns until it has faded */
};

/* Freshens every patch in which the two grounds differ, and those beside it. */
void ground_age_cut(struct ground_age *ground_age, const struct ground *before,
                    const struct ground *after);
void ground_age_pass_turn(struct ground_age *ground_age);

/* The turns until a cell's patch has faded. The cell must be inside the grid. */
static inline int ground_age_at(const struct ground_age *ground_age, int x, int y)
{
    return ground_age->freshness[y / PATCH_CELLS][x / PATCH_CELLS];
}

#endif
