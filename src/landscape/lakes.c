/*
 * Lakes: valleys of deep, loose beds, with water standing between and above them behind thin dams.
 */
#include "base/arith.h"
#include "landscape/reservoir.h"

#include <stdlib.h>

enum { MOST_PARTS = 5, SHORE = 16 };

/* A lake, or a valley. They take turns across the map. */
struct part {
    bool wet;
    int left, width;
    int level, foot; /* of a lake: the rows of its surface, and of the foot of its dams */
};

static int lay_out(struct draws *draws, struct part parts[MOST_PARTS])
{
    int count = draw_number(draws, 4, MOST_PARTS), first_wet = draw_number(draws, 0, 1), x = 0;

    for (int i = 0; i < count; i++) {
        struct part *part = &parts[i];

        *part = (struct part){.wet = (i + first_wet) % 2, .left = x};
        x += part->wet ? draw_number(draws, 130, 200) : draw_number(draws, 250, 330);
        part->level = draw_number(draws, 236, 290);
        part->foot = part->level + draw_number(draws, 52, 70);
    }
    for (int i = 0; i < count; i++)
        parts[i].left = parts[i].left * GRID_WIDTH / x;
    for (int i = 0; i < count; i++)
        parts[i].width = (i + 1 < count ? parts[i + 1].left : GRID_WIDTH) - parts[i].left;
    return count;
}

/* A bowl of silt on a shelf of rock. */
static void draw_lake(struct reservoir_map *map, struct draws *draws, const struct part *lake)
{
    int half = lake->width / 2, bowl = draw_number(draws, 8, 26) * FINE;
    uint32_t grain = draw_seed(draws);

    for (int u = 0; u < lake->width; u++) {
        int x = lake->left + u, inward = half - abs(u - half);

        map->surface[x] = lake->foot * FINE + terrain_ease(0, bowl, inward - DAM_WIDTH, half);
        map->rock[x] = map->surface[x] + terrain_ease(0, 18 * FINE + terrain_rough(grain, x, 40, 7),
                                                      inward - DAM_WIDTH, half / 2);
        map->level[x] = inward > DAM_WIDTH / 2 ? lake->level : 0;
    }
}

/* Draws a valley that slopes down from a row at each end. A wide one has a hill to climb out on. */
static void draw_valley(struct reservoir_map *map, struct draws *draws, const struct part *valley,
                        int from, int to)
{
    int floor = (max(from, to) + draw_number(draws, 22, 36)) * FINE, half = valley->width / 2;
    int hill = draw_number(draws, 0, 2) ? draw_number(draws, 8, 20) * FINE : 0;
    int summit = half + draw_number(draws, -half / 4, half / 4);
    uint32_t swell = draw_seed(draws);
    uint32_t folds = draw_seed(draws);

    for (int u = 0; u < valley->width; u++) {
        int x = valley->left + u, inward = half - abs(u - half),
            end = (u < half ? from : to) * FINE;
        int depth = 84 * FINE + terrain_rough(folds, x, 70, 14);
        int plain = terrain_ease(end, floor, inward, min((floor - end) * 3 / FINE + 20, half));

        map->surface[x] =
            plain + terrain_wave(swell, x, 46, 2) - terrain_ease(hill, 0, abs(u - summit), 64);
        map->rock[x] = plain + terrain_ease(0, depth, inward, half * 2 / 3);
    }
}

/* A peak in place of a dam, which no one shell opens. */
static void add_crag(struct reservoir_map *map, struct draws *draws, int middle, int level)
{
    int top = (level - draw_number(draws, 34, 80)) * FINE,
        grade = draw_number(draws, 2 * FINE, 3 * FINE);
    uint32_t grain = draw_seed(draws);

    for (int x = 0; x < GRID_WIDTH; x++)
        map->rock[x] = min(map->rock[x], top + max(abs(x - middle) - 7, 0) * grade +
                                             terrain_rough(grain, x, 20, 6));
}

/* Every valley keeps at least one dam above it. */
static void wall_lake(struct reservoir_map *map, struct draws *draws, const struct part *lake,
                      int index)
{
    int right = lake->left + lake->width;

    if (lake->left == 0 || (index > 1 && draw_number(draws, 0, 2) == 0))
        add_crag(map, draws, lake->left + SHORE / 2, lake->level);
    else
        reservoir_add_dam(map, lake->left, lake->level);
    if (right == GRID_WIDTH)
        add_crag(map, draws, right - SHORE / 2, lake->level);
    else
        reservoir_add_dam(map, right - DAM_WIDTH, lake->level);
}

void lakes_paint(struct ground *ground, uint32_t seed)
{
    static const enum material beds[] = {SOIL, SAND, SOIL};
    struct draws draws = {seed, 0};
    struct reservoir_map map = {0};
    struct part parts[MOST_PARTS] = {0};
    int count = lay_out(&draws, parts);

    for (int i = 0; i < count; i++) {
        if (parts[i].wet)
            draw_lake(&map, &draws, &parts[i]);
        else
            draw_valley(&map, &draws, &parts[i], parts[max(i - 1, 0)].foot,
                        parts[min(i + 1, count - 1)].foot);
    }
    for (int i = 0; i < count; i++)
        if (parts[i].wet)
            wall_lake(&map, &draws, &parts[i], i);
    for (int x = 0; x < GRID_WIDTH; x++)
        map.grades[x] = SAND_GRADE;
    reservoir_add_rims(&map, &draws, parts[0].foot - 36, parts[count - 1].foot - 36);
    reservoir_paint(&map, &draws, ground, beds, WATER);
}
