#include "landscape/road.h"

#include "base/arith.h"
#include "ground/liquid.h"

#include <stdlib.h>

enum {

    DECK_ROWS = 16,
    PIER_WIDTH = 18,
    PIER_SPACING = 72,
    STEEPEST = 3 /* rows a column */,
    PASSES = 6,
    MIDDLE = GRID_WIDTH / 2
};

/* The first row of a column that holds anything, or GRID_HEIGHT. */
static int surface_row(const struct ground *ground, int x)
{
    int y = ground_skyline(ground);

    while (y < GRID_HEIGHT && !ground_filled(ground, x, y) && liquid_at(ground, x, y) == EMPTY)
        y++;
    return y;
}

/* Across a gap the road goes straight from one side to the other. */
static void span_gaps(int road[GRID_WIDTH])
{
    for (int left = 0, right = 0; left < GRID_WIDTH; left = ++right) {
        while (right < GRID_WIDTH && road[right] == GRID_HEIGHT)
            right++;
        int from = left > 0             ? road[left - 1]
                   : right < GRID_WIDTH ? road[right]
                                        : GRID_HEIGHT * 3 / 4;
        int to = right < GRID_WIDTH ? road[right] : from;

        for (int x = left; x < right; x++)
            road[x] = from + (to - from) * (x - left + 1) / (right - left + 1);
    }
}

/* A pier takes the place of the liquid and of the loose bed under it. */
static void lay_pier(struct ground *ground, int x, int top)
{
    for (int y = top; !material_is_rigid(ground_at(ground, x, y)); y++) {
        enum material liquid = liquid_at(ground, x, y);

        if (liquid != EMPTY)
            liquid_drain(ground, x, y, 0, liquid);
        else if (!ground_filled(ground, x, y))
            return;
        ground_set(ground, x, y, ROCK);
    }
}

/* Returns whether anything had to be laid. */
static bool lay_once(struct ground *ground, enum material deck)
{
    int surface[GRID_WIDTH], road[GRID_WIDTH];
    bool laid = false;

    for (int x = 0; x < GRID_WIDTH; x++) {
        surface[x] = surface_row(ground, x);
        road[x] = liquid_at(ground, x, surface[x]) == EMPTY ? surface[x] : surface[x] - DECK_ROWS;
    }
    span_gaps(road);
    for (int x = 1; x < GRID_WIDTH; x++)
        road[x] = min(road[x], road[x - 1] + STEEPEST);
    for (int x = GRID_WIDTH - 2; x >= 0; x--)
        road[x] = min(road[x], road[x + 1] + STEEPEST);
    for (int x = 0; x < GRID_WIDTH; x++) {
        if (road[x] == surface[x])
            continue;
        if (ground_filled(ground, x, surface[x]))
            ground_set_column(ground, x, road[x], surface[x] - 1, ROCK);
        else
            ground_set_column(ground, x, road[x],
                              (surface[x] == GRID_HEIGHT ? road[x] + DECK_ROWS : surface[x]) - 1,
                              deck);
        if (liquid_at(ground, x, surface[x]) != EMPTY &&
            (abs(x - MIDDLE) + PIER_WIDTH / 2) % PIER_SPACING < PIER_WIDTH)
            lay_pier(ground, x, surface[x]);
        laid = true;
    }
    return laid;
}

/* Rock that nothing holds crumbles. What that leaves may need more, and in the end bedrock. */
void road_lay(struct ground *ground)
{
    for (int pass = 0; pass < PASSES && lay_once(ground, pass < PASSES / 2 ? ROCK : BEDROCK);
         pass++)
        landscape_settle(ground, 0);
}
