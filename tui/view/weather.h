/* How long ago each patch of ground was cut or moved. Fresh ground is bright, and weathers. */
#ifndef VIEW_WEATHER_H
#define VIEW_WEATHER_H

#include "sim/ground.h"

enum {
    PATCH_CELLS = 4,
    PATCHES_ACROSS = GRID_WIDTH / PATCH_CELLS,
    PATCHES_DOWN = GRID_HEIGHT / PATCH_CELLS,
    WEATHER_TURNS = 6,
};

/* A plain value. All zeroes is untouched land. */
struct weather {
    uint8_t freshness[PATCHES_DOWN][PATCHES_ACROSS]; /* turns until it has weathered */
};

/* Freshens every patch in which the two grounds differ, and those beside it. */
void weather_cut(struct weather *weather, const struct ground *before, const struct ground *after);
void weather_pass_turn(struct weather *weather);

/* For a cell inside the grid. */
static inline int weather_at(const struct weather *weather, int x, int y)
{
    return weather->freshness[y / PATCH_CELLS][x / PATCH_CELLS];
}

#endif
