/* Liquids: where they lie, and what changes them at a stroke. flow/flow.h makes them flow. */
#ifndef GROUND_LIQUID_H
#define GROUND_LIQUID_H

#include "ground/ground.h"

/* The liquid in a cell. Gives EMPTY for a cell with none, and outside the grid. */
static inline enum material liquid_at(const struct ground *ground, int x, int y)
{
    if (!ground_contains(x, y))
        return EMPTY;
    for (int i = 0; i < LIQUIDS; i++)
        if (ground->liquids[i].volume > 0 &&
            ground->liquids[i].plane[plane_word(x, y)] >> x % 64 & 1)
            return liquid_of_layer(i);
    return EMPTY;
}

/* How many cells hold a liquid. */
static inline int liquid_volume(const struct ground *ground, enum material liquid)
{
    return ground->liquids[liquid_layer_of(liquid)].volume;
}

/* How many cells hold any liquid. */
static inline int liquid_total_volume(const struct ground *ground)
{
    int volume = 0;

    for (int layer = 0; layer < LIQUIDS; layer++)
        volume += ground->liquids[layer].volume;
    return volume;
}

/* Fills the free cells within `radius` cells of (x, y). Returns how many it filled. */
static inline int liquid_pour(struct ground *ground, int x, int y, int radius, enum material liquid)
{
    return ground_convert(ground, x, y, radius, EMPTY, liquid);
}

/* Removes one liquid within `radius` cells of (x, y). Returns how many cells it emptied. */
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
