#include "landscape/front.h"

#include "base/arith.h"
#include "base/hash.h"
#include "ground/liquid.h"

#include <limits.h>
#include <stdlib.h>

enum {
    FRONT_SALT = 0xF207,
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
    for (int y = top; ground_at(ground, x, y) < ROCK; y++) {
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
void front_lay_road(struct ground *ground)
{
    struct settling settling;

    for (int pass = 0; pass < PASSES && lay_once(ground, pass < PASSES / 2 ? ROCK : BEDROCK);
         pass++)
        landscape_settle(ground, 0, &settling);
}

static int roughness(const int tops[GRID_WIDTH], int x)
{
    enum { REACH = 12 };

    return abs(tops[x - REACH] - tops[x]) + abs(tops[x + REACH] - tops[x]);
}

/* The distance from the middle, near the one wished for, at which both sides are level and alike.
 */
static int choose_offset(const int tops[GRID_WIDTH], int wish, int slack)
{
    int best = wish, least = INT_MAX;

    for (int offset = wish - slack; offset <= wish + slack; offset++) {
        int left = MIDDLE - offset, right = MIDDLE + offset;
        int cost = 4 * (roughness(tops, left) + roughness(tops, right)) +
                   abs(tops[left] - tops[right]) + abs(offset - wish) / 2;

        if (cost < least) {
            least = cost;
            best = offset;
        }
    }
    return best;
}

int front_choose(const struct ground *ground, uint32_t seed, int count, int radius,
                 struct map_point points[MAX_POINTS], struct spot bases[SIDES])
{
    enum { BASE_OFFSET = 385, BASE_SLACK = 35, POINT_SLACK = 18, SPREAD = 30 };
    uint32_t roll = chance(seed, 0, FRONT_SALT, 0);
    int tops[GRID_WIDTH], pairs = count ? count / 2 : 1 + (roll % 3 != 0);

    ground_tops(ground, tops);
    int base = choose_offset(tops, BASE_OFFSET, BASE_SLACK);

    bases[0] = (struct spot){MIDDLE - base, ON_TOP};
    bases[1] = (struct spot){MIDDLE + base, ON_TOP};
    points[pairs] = (struct map_point){{MIDDLE, ON_TOP}, "", radius, 1, ASSET_SUPPLIES};
    for (int pair = 1; pair <= pairs; pair++) {
        int offset = choose_offset(tops, pairs == 1 ? 160 + bits(roll, 8, 8) % SPREAD : 135 * pair,
                                   POINT_SLACK);
        enum asset asset = (pair + bits(roll, 16, 1)) % 2 ? ASSET_GUN : ASSET_FORECAST;

        points[pairs - pair] = (struct map_point){{MIDDLE - offset, ON_TOP}, "", radius, 1, asset};
        points[pairs + pair] = (struct map_point){{MIDDLE + offset, ON_TOP}, "", radius, 1, asset};
    }
    return 2 * pairs + 1;
}
