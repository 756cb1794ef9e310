#include "landscape/reservoir.h"

#include "base/arith.h"

#include <stdlib.h>
#include <string.h>

enum { FOOT_WIDTH = 14, LOWEST_BEDROCK = 516 };

void reservoir_add_dam(struct reservoir_map *map, int left, int level)
{
    int right = left + DAM_WIDTH - 1, foot = max(map->surface[left], map->surface[right]);

    for (int x = max(left - FOOT_WIDTH, 0); x <= min(right + FOOT_WIDTH, GRID_WIDTH - 1); x++) {
        int out = max(left - x, x - right), corner = max(out + 3, 0);
        int top = out > 0 ? foot + (3 * out - 6) * FINE : (level - DAM_CREST + corner) * FINE;

        map->rock[x] = min(map->rock[x], top);
    }
}

void reservoir_add_rims(struct reservoir_map *map, struct draws *draws, int left_row, int right_row)
{
    uint32_t grain = draw_seed(draws);

    for (int x = 0; x < GRID_WIDTH; x++) {
        int inward = max(min(x, GRID_WIDTH - 1 - x) - 14, 0);
        int rim = (x < GRID_WIDTH / 2 ? left_row : right_row) * FINE + inward * 2 * FINE +
                  terrain_rough(grain, x, 22, 5);

        map->rock[x] = min(map->rock[x], rim);
    }
}

/* The bedrock follows the rock at a distance, and never comes up into a dam. */
static void draw_bedrock(struct reservoir_map *map, struct draws *draws)
{
    uint32_t folds = draw_seed(draws);

    memcpy(map->bedrock, map->rock, sizeof map->bedrock);
    terrain_smooth(map->bedrock, 30);
    terrain_smooth(map->bedrock, 16);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int row = map->bedrock[x] + 46 * FINE + terrain_rough(folds, x, 120, 14);

        map->bedrock[x] = max(min(row, LOWEST_BEDROCK * FINE), map->rock[x]);
    }
}

void reservoir_paint(struct reservoir_map *map, struct draws *draws, struct ground *ground,
                     const enum material beds[3], enum material liquid)
{
    uint32_t swell = draw_seed(draws);

    draw_bedrock(map, draws);
    terrain_repose(map->surface, map->rock, map->grades);
    ground_clear(ground);
    for (int x = 0; x < GRID_WIDTH; x++) {
        const int shares[] = {4 * FINE + terrain_wave(swell, x, 80, 2), 5 * FINE, 3 * FINE};

        if (map->grades[x] == SCREE_GRADE)
            terrain_fill(ground, x, map->surface[x], map->rock[x], SCREE);
        else
            terrain_layer(ground, x, map->surface[x], map->rock[x], beds, shares, COUNT_OF(shares));
        terrain_fill(ground, x, map->rock[x], map->bedrock[x], ROCK);
        terrain_fill(ground, x, map->bedrock[x], GRID_HEIGHT * FINE, BEDROCK);
        if (map->level[x])
            ground_set_column(ground, x, map->level[x], GRID_HEIGHT - 1, liquid);
    }
}
