/* Isles: bowls of loose ground that hang from bedrock keels, with nothing at all beneath them. */
#include "base/arith.h"
#include "landscape/terrain.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ISLES = 4,
    BEDS = 3,
    HIGHEST_RIM = 190,
    LOWEST_RIM = 320,
    LOWEST_CRAG = 500,
    TIP = 8,  /* the thickness of an isle's ends */
    SKIN = 8, /* of rock, under a keel */
};

struct isle {
    int left, width;
    int rim; /* the row of its tips */
    int kind;
};

static const enum material kinds[][BEDS] = {
    {SAND, SOIL, SCREE},
    {SOIL, SAND, SOIL},
    {SAND, SCREE, SOIL},
    {SOIL, SCREE, SAND},
};

static int lay_out(struct dice *dice, struct isle isles[MOST_ISLES])
{
    int count = dice_roll(dice, 0, 4) ? dice_roll(dice, 3, MOST_ISLES) : 2;
    int first_kind = dice_roll(dice, 0, COUNT_OF(kinds) - 1);
    int rim = dice_roll(dice, HIGHEST_RIM, LOWEST_RIM);
    int x = dice_roll(dice, 6, 30);

    for (int i = 0; i < count; i++) {
        int step = dice_roll(dice, 24, 90);

        isles[i] = (struct isle){x, dice_roll(dice, 540, 1200) / count, rim,
                                 (first_kind + i) % COUNT_OF(kinds)};
        x += isles[i].width;
        x += i + 1 < count ? dice_roll(dice, 50, 80) : dice_roll(dice, 6, 30);
        rim += rim + dice_roll(dice, -40, 40) < (HIGHEST_RIM + LOWEST_RIM) / 2 ? step : -step;
    }
    for (int i = 0; i < count; i++) {
        isles[i].left = isles[i].left * GRID_WIDTH / x;
        isles[i].width = isles[i].width * GRID_WIDTH / x;
    }
    return count;
}

static int depth_of(const struct isle *isle)
{
    return min(92 + isle->width / 3, LOWEST_CRAG - isle->rim) * FINE;
}

/* How far the rock hangs below the rim: a hull that thins to its tips, and crags under it. */
static void draw_hull(struct dice *dice, const struct isle *isle, int hull[GRID_WIDTH])
{
    int half = isle->width / 2, depth = depth_of(isle);
    int crags = 2 + isle->width / 110;
    uint32_t grain = dice_seed(dice);

    for (int u = 0; u < isle->width; u++)
        hull[u] = terrain_ease(TIP * FINE, depth * 5 / 8, half - abs(u - half) + half / 4,
                               half + half / 8);
    for (int i = 1; i <= crags; i++) {
        int place = half / 4 + half * 3 / 2 * i / (crags + 1) + dice_roll(dice, -18, 18);
        int length = terrain_ramp(depth, depth / 2, abs(place - half), half) *
                     dice_roll(dice, 84, 112) / 100;
        int grade = dice_roll(dice, 3 * FINE / 2, 5 * FINE / 2);

        for (int u = 0; u < isle->width; u++)
            hull[u] = max(hull[u],
                          min(length - abs(u - place) * grade, 2 * (half - abs(u - half)) * FINE));
    }
    for (int u = 0; u < isle->width; u++)
        hull[u] += terrain_rough(grain, u, 18, 3);
}

/* Bedrock lies under the middle only, so that a shell can break either wing off. */
static void paint_keel(struct ground *ground, struct dice *dice, const struct isle *isle,
                       const int floor[GRID_WIDTH], const int hull[GRID_WIDTH])
{
    int half = isle->width / 2;
    int reach = half * dice_roll(dice, 56, 66) / 100;
    uint32_t grain = dice_seed(dice);

    for (int u = half - reach; u < half + reach; u++) {
        int x = isle->left + u;
        int deck = floor[x] + 10 * FINE + terrain_rough(grain, u, 50, 5);
        int thickness = terrain_dome(depth_of(isle) / 2, u - half, reach);

        terrain_fill(ground, x, deck, min(deck + thickness, hull[u] - SKIN * FINE), BEDROCK);
    }
}

static void paint_isle(struct ground *ground, struct dice *dice, const struct isle *isle)
{
    int surface[GRID_WIDTH], floor[GRID_WIDTH], hull[GRID_WIDTH];
    int half = isle->width / 2, depth = depth_of(isle);
    int tilt = dice_roll(dice, -16, 16) * FINE;
    int hill = depth * dice_roll(dice, 6, 15) / 100, bowl = depth / 5;
    uint32_t swell = dice_seed(dice);
    uint32_t folds = dice_seed(dice);

    draw_hull(dice, isle, hull);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int u = x - isle->left, inward = min(u, isle->width - 1 - u);
        int rim = isle->rim * FINE + terrain_ramp(-tilt, tilt, u, isle->width);

        floor[x] = surface[x] = GRID_HEIGHT * FINE;
        if (inward < 0)
            continue;
        hull[u] = rim + min(hull[u], (TIP + 2 * inward) * FINE);
        floor[x] = rim + terrain_ease(4 * FINE, 0, inward, TIP) +
                   terrain_ease(0, bowl + terrain_rough(folds, u, 60, 6), inward - TIP, half / 2);
        surface[x] =
            rim - terrain_ease(0, hill + terrain_wave(swell, u, 80, 14), inward, half * 2 / 3);
    }
    terrain_repose(surface, floor, NULL);
    for (int u = 0; u < isle->width; u++) {
        int x = isle->left + u;
        int shares[BEDS] = {5 * FINE, 4 * FINE + terrain_wave(folds, u, 70, 2), 3 * FINE};

        terrain_fill(ground, x, floor[x], hull[u], ROCK);
        terrain_layer(ground, x, surface[x], floor[x], kinds[isle->kind], shares, BEDS);
    }
    paint_keel(ground, dice, isle, floor, hull);
}

void isles_paint(struct ground *ground, uint32_t seed)
{
    struct dice dice = {seed, 0};
    struct isle isles[MOST_ISLES];
    int count = lay_out(&dice, isles);

    memset(ground, 0, sizeof *ground);
    for (int i = 0; i < count; i++)
        paint_isle(ground, &dice, &isles[i]);
}
