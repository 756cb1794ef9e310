/*
 * Caldera: cones on a plain of ash, each with a throat and a crater full of lava behind a thin rim.
 */
#include "base/arith.h"
#include "landscape/reservoir.h"

#include <stdlib.h>

enum { THROAT_BOTTOM = 508, EDGE = 20 };

struct cone {
    int middle, radius; /* of its crater, to the outside of the rim */
    int level, foot;    /* the rows of the lava's surface, and of the foot of the rim */
};

/* One great cone, two lesser ones, or one with half of another at each edge. */
static int lay_out(struct draws *draws, struct cone cones[3], int plain)
{
    int count = draw_number(draws, 1, 3);

    for (int i = 0; i < count; i++) {
        struct cone *cone = &cones[i];
        bool at_edge = count == 3 && i != 1;
        int shift = draw_number(draws, -30, 30);

        cone->middle = count == 2 ? 290 + 380 * i + shift : GRID_WIDTH / 2 + 2 * shift;
        if (at_edge)
            cone->middle = i ? GRID_WIDTH - 1 - EDGE : EDGE;
        cone->radius = count == 1 ? draw_number(draws, 110, 140) : draw_number(draws, 62, 84);
        cone->foot =
            plain - (count == 1 ? draw_number(draws, 84, 110) : draw_number(draws, 50, 72));
        cone->level = cone->foot - draw_number(draws, 40, 52);
    }
    return count;
}

static void draw_plain(struct reservoir_map *map, struct draws *draws, int row)
{
    uint32_t swell = draw_seed(draws);
    uint32_t folds = draw_seed(draws);

    for (int x = 0; x < GRID_WIDTH; x++) {
        int inward = min(x, GRID_WIDTH - 1 - x);

        map->surface[x] =
            row * FINE + terrain_wave(swell, x, 60, 6) - terrain_ease(36 * FINE, 0, inward, 130);
        map->rock[x] = (row + 70) * FINE + terrain_rough(folds, x, 80, 14);
        map->grades[x] = SAND_GRADE;
    }
}

/*
 * Draws a cone's sides: rock that falls away steeply, under scree that flattens out into the ash.
 */
static void draw_flanks(struct reservoir_map *map, struct draws *draws, const struct cone *cone,
                        int plain)
{
    int height = (plain + 8 - cone->foot) * FINE, length = (plain + 8 - cone->foot) * 2;
    uint32_t grain = draw_seed(draws);

    for (int x = 0; x < GRID_WIDTH; x++) {
        int out = max(abs(x - cone->middle) - cone->radius, 0), rest = max(length - out, 0);
        int slope = cone->foot * FINE + height - height * rest / length * rest / length;

        map->rock[x] = min(map->rock[x], cone->foot * FINE + out * FINE * 5 / 4 +
                                             terrain_rough(grain, x, 24, min(out / 3, 7)));
        if (rest > 0)
            map->surface[x] = min(map->surface[x], slope);
        if (2 * rest > length)
            map->grades[x] = SCREE_GRADE;
    }
}

static void draw_crater(struct reservoir_map *map, const struct cone *cone)
{
    int inner = cone->radius - DAM_WIDTH;

    for (int x = max(cone->middle - inner, 0); x < min(cone->middle + inner, GRID_WIDTH); x++) {
        map->surface[x] = map->rock[x] =
            cone->foot * FINE + terrain_ease(inner * FINE / 2, 0, abs(x - cone->middle), inner);
        map->level[x] = min(x, GRID_WIDTH - 1 - x) > DAM_WIDTH / 2 ? cone->level : 0;
    }
    reservoir_add_dam(map, max(cone->middle - cone->radius, 0), cone->level);
    reservoir_add_dam(map, min(cone->middle + cone->radius, GRID_WIDTH) - DAM_WIDTH, cone->level);
}

static void melt(struct ground *ground, int left, int right, int y)
{
    left = max(left, DAM_WIDTH);
    right = min(right, GRID_WIDTH - 1 - DAM_WIDTH);
    ground_set_box(ground, left - 6, right + 6, y, y, BEDROCK);
    ground_set_box(ground, left, right, y, y, EMPTY);
    ground_set_box(ground, left, right, y, y, LAVA);
}

/*
 * Paints a cone's throat, which winds down from the crater to a chamber and is lined with bedrock.
 */
static void paint_throat(struct ground *ground, struct draws *draws, const struct cone *cone)
{
    int top = cone->foot + (cone->radius - DAM_WIDTH) / 2 - 1, chamber = cone->radius / 3;
    uint32_t bends = draw_seed(draws);

    for (int y = top; y <= THROAT_BOTTOM; y++) {
        int x = cone->middle + terrain_ramp(0, terrain_wave(bends, y, 50, 16), y - top, 40) / FINE;
        int half =
            max(y < THROAT_BOTTOM - chamber / 2 ? 8 : 0,
                terrain_dome(cone->radius * 2 / 3, y - THROAT_BOTTOM + chamber - 1, chamber));

        melt(ground, x - half, x + half, y);
    }
}

void caldera_paint(struct ground *ground, uint32_t seed)
{
    static const enum material beds[] = {SAND, SCREE, SAND};
    struct draws draws = {seed, 0};
    struct reservoir_map map = {0};
    struct cone cones[3];
    int plain = draw_number(&draws, 344, 372), count = lay_out(&draws, cones, plain);

    draw_plain(&map, &draws, plain);
    for (int i = 0; i < count; i++)
        draw_flanks(&map, &draws, &cones[i], plain);
    for (int i = 0; i < count; i++)
        draw_crater(&map, &cones[i]);
    if (count < 3)
        reservoir_add_rims(&map, &draws, plain - 66, plain - 66);
    reservoir_paint(&map, &draws, ground, beds, LAVA);
    for (int i = 0; i < count; i++)
        paint_throat(ground, &draws, &cones[i]);
}
