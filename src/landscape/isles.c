/* Isles: bowls of loose ground that hang from bedrock keels, with nothing at all beneath them. */
#include "base/arith.h"
#include "landscape/terrain.h"

#include <stdlib.h>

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

static int lay_out(struct draws *draws, struct isle isles[MOST_ISLES])
{
    int count = draw_number(draws, 0, 4) ? draw_number(draws, 3, MOST_ISLES) : 2;
    int first_kind = draw_number(draws, 0, COUNT_OF(kinds) - 1);
    int rim = draw_number(draws, HIGHEST_RIM, LOWEST_RIM);
    int x = draw_number(draws, 6, 30);

    for (int i = 0; i < count; i++) {
        int step = draw_number(draws, 24, 90);

        isles[i] = (struct isle){x, draw_number(draws, 540, 1200) / count, rim,
                                 (first_kind + i) % COUNT_OF(kinds)};
        x += isles[i].width;
        x += i + 1 < count ? draw_number(draws, 50, 80) : draw_number(draws, 6, 30);
        rim += rim + draw_number(draws, -40, 40) < (HIGHEST_RIM + LOWEST_RIM) / 2 ? step : -step;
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
static void draw_hull(struct draws *draws, const struct isle *isle, int hull[GRID_WIDTH])
{
    int half = isle->width / 2, depth = depth_of(isle);
    int crags = 2 + isle->width / 110;
    uint32_t grain = draw_seed(draws);

    for (int u = 0; u < isle->width; u++)
        hull[u] = terrain_ease(TIP * FINE, depth * 5 / 8, half - abs(u - half) + half / 4,
                               half + half / 8);
    for (int i = 1; i <= crags; i++) {
        int place = half / 4 + half * 3 / 2 * i / (crags + 1) + draw_number(draws, -18, 18);
        int length = terrain_ramp(depth, depth / 2, abs(place - half), half) *
                     draw_number(draws, 84, 112) / 100;
        int grade = draw_number(draws, 3 * FINE / 2, 5 * FINE / 2);

        for (int u = 0; u < isle->width; u++)
            hull[u] = max(hull[u],
                          min(length - abs(u - place) * grade, 2 * (half - abs(u - half)) * FINE));
    }
    for (int u = 0; u < isle->width; u++)
        hull[u] += terrain_rough(grain, u, 18, 3);
}

/* Bedrock lies under the middle only, so that a shell can break either wing off. */
static void paint_keel(struct ground *ground, struct draws *draws, const struct isle *isle,
                       const int floor[GRID_WIDTH], const int hull[GRID_WIDTH])
{
    int half = isle->width / 2;
    int reach = half * draw_number(draws, 56, 66) / 100;
    uint32_t grain = draw_seed(draws);

    for (int u = half - reach; u < half + reach; u++) {
        int x = isle->left + u;
        int deck = floor[x] + 10 * FINE + terrain_rough(grain, u, 50, 5);
        int thickness = terrain_dome(depth_of(isle) / 2, u - half, reach);

        terrain_fill(ground, x, deck, min(deck + thickness, hull[u] - SKIN * FINE), BEDROCK);
    }
}

static void paint_isle(struct ground *ground, struct draws *draws, const struct isle *isle)
{
    int surface[GRID_WIDTH], floor[GRID_WIDTH], hull[GRID_WIDTH];
    int half = isle->width / 2, depth = depth_of(isle);
    int tilt = draw_number(draws, -16, 16) * FINE;
    int hill = depth * draw_number(draws, 6, 15) / 100, bowl = depth / 5;
    uint32_t swell = draw_seed(draws);
    uint32_t folds = draw_seed(draws);

    draw_hull(draws, isle, hull);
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
    paint_keel(ground, draws, isle, floor, hull);
}

void isles_paint(struct ground *ground, uint32_t seed)
{
    struct draws draws = {seed, 0};
    struct isle isles[MOST_ISLES];
    int count = lay_out(&draws, isles);

    ground_clear(ground);
    for (int i = 0; i < count; i++)
        paint_isle(ground, &draws, &isles[i]);
}
