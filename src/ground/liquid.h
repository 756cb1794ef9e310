/* Water and lava: where they lie, and what changes them at a stroke. They flow in flow.h. */
#ifndef GROUND_LIQUID_H
#define GROUND_LIQUID_H

#include "ground/ground.h"

/* WATER, LAVA or EMPTY. Everything outside the grid is empty. */
static inline enum material liquid_at(const struct ground *ground, int x, int y)
{
    if (!ground_contains(x, y) || !ground_has_liquid(ground))
        return EMPTY;
    for (int i = 0; i < LIQUIDS; i++)
        if (ground->liquids[i].plane[plane_word(x, y)] >> x % 64 & 1)
            return (enum material)(WATER + i);
    return EMPTY;
}

static inline int liquid_volume(const struct ground *ground, enum material liquid)
{
    return ground->liquids[liquid - WATER].volume;
}

/* These fill the free cells of a disc, and empty a disc of one liquid. Both count the cells. */
static inline int liquid_pour(struct ground *ground, int x, int y, int radius, enum material liquid)
{
    return ground_convert(ground, x, y, radius, EMPTY, liquid);
}

static inline int liquid_drain(struct ground *ground, int x, int y, int radius,
                               enum material liquid)
{
    return ground_convert(ground, x, y, radius, liquid, EMPTY);
}

/* Fills every free cell from a row down. From then on those rows lose no liquid off the map. */
static inline void liquid_flood(struct ground *ground, int row, enum material liquid)
{
    bool unanchored = ground->unanchored;

    ground_set_box(ground, 0, GRID_WIDTH - 1, row, GRID_HEIGHT - 1, liquid);
    ground->unanchored = unanchored;
    if (ground->flood_height < GRID_HEIGHT - row)
        ground->flood_height = GRID_HEIGHT - row;
}

#endif
