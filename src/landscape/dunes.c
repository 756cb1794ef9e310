/* Dunes: four provinces side by side, each with its own skyline over its own deep, loose beds. */
#include "base/arith.h"
#include "base/hash.h"
#include "landscape/terrain.h"

#include <stdlib.h>
#include <string.h>

enum province { SAND_BASIN, CLAY_PLATEAU, SCREE_SLOPE, ROCK_SHELF, PROVINCES };

enum {
    BEDS = 5,
    MEAN_ROW = 280, /* of the surface */
    LOWEST_ROW = 360,
    BLEND_REACH = 30, /* beds wedge out over this many columns on each side of a border */
};

static const enum material beds[BEDS] = {SAND, SOIL, SCREE, SAND, SOIL};

static const struct {
    int least_width, most_width;
    int thickness[BEDS];
    int rock;
} provinces[PROVINCES] = {
    [SAND_BASIN] = {340, 540, {60, 32, 0, 30, 26}, 50},
    [CLAY_PLATEAU] = {190, 320, {0, 54, 0, 34, 44}, 50},
    [SCREE_SLOPE] = {150, 260, {0, 0, 62, 32, 28}, 60},
    [ROCK_SHELF] = {140, 200, {40, 24, 0, 10, 10}, 40},
};

struct strip {
    enum province province;
    int left, width;
};

/* The map as lines, before it is painted. Thicknesses are in FINE too. */
struct section {
    int surface[GRID_WIDTH], rock[GRID_WIDTH], bedrock[GRID_WIDTH];
    int floor[GRID_WIDTH]; /* of the beds, were the rock not to break through them */
    int thickness[BEDS][GRID_WIDTH];
    int rock_thickness[GRID_WIDTH];
    int grades[GRID_WIDTH];
};

static void lay_out(struct draws *draws, struct strip strips[PROVINCES])
{
    int order[PROVINCES] = {SAND_BASIN, CLAY_PLATEAU, SCREE_SLOPE, ROCK_SHELF};
    int borders[PROVINCES + 1] = {0};

    shuffle(order, PROVINCES, draw_seed(draws), 0, 0);
    for (int i = 0; i < PROVINCES; i++)
        borders[i + 1] = borders[i] + draw_number(draws, provinces[order[i]].least_width,
                                                  provinces[order[i]].most_width);
    for (int i = 0; i < PROVINCES; i++) {
        int left = borders[i] * GRID_WIDTH / borders[PROVINCES];
        int right = borders[i + 1] * GRID_WIDTH / borders[PROVINCES];

        strips[i] = (struct strip){(enum province)order[i], left, right - left};
    }
}

/*
 * Each draw_ function below draws a province's skyline from 0, `width` columns long. `lean` is 1 if
 * the skyline should end lower than it began, and -1 if higher.
 */

/* A train of dunes, with long backs to the wind and slip faces away from it. */
static void draw_basin(struct draws *draws, int *line, int width, int lean)
{
    int count = max(2, width / draw_number(draws, 110, 190));
    int crest_percent = draw_number(draws, 0, 1) ? 62 : 38;
    int start = 0, level = 0;

    for (int dune = 1; dune <= count; dune++) {
        int end = dune == count ? width : width * dune / count + draw_number(draws, -30, 30);
        int back = (end - start) * crest_percent / 100, face = end - start - back;
        int drop = (lean + (2 * dune <= count ? 1 : -1)) * draw_number(draws, 2, 18) * FINE;
        int crest = level + drop / 2 - (end - start) * draw_number(draws, 40, 64);

        for (int u = 0; u < back; u++)
            line[start + u] = terrain_ease(level, 2 * crest - level, u, 2 * back);
        level += drop;
        for (int u = 0; u < face; u++)
            line[start + back + u] = terrain_ease(level, 2 * crest - level, face - u, 2 * face);
        start = end;
    }
}

static void draw_plateau(struct draws *draws, int *line, int width, int lean)
{
    int high = width * draw_number(draws, 42, 58) / 100,
        low = width * draw_number(draws, 14, 24) / 100;
    int up = lean < 0 ? high : low, down = lean < 0 ? low : high;

    for (int u = 0; u < width; u++)
        line[u] = (min(u, up) - max(u - (width - down), 0)) * -SAND_GRADE;
}

/* A summit, and a shoulder on its longer side. */
static void draw_slope(struct draws *draws, int *line, int width, int lean)
{
    int summit = width * (50 - lean * draw_number(draws, 6, 26)) / 100;
    int grade = draw_number(draws, SCREE_GRADE * 3 / 4, SCREE_GRADE * 15 / 16);
    int shoulder = summit + lean * draw_number(draws, 40, 70);
    int below = draw_number(draws, 14, 36) * FINE;
    uint32_t lumps = draw_seed(draws);

    for (int u = 0; u < width; u++)
        line[u] = min(abs(u - summit) * grade, below + abs(u - shoulder) * grade) +
                  terrain_wave(lumps, u, 30, 3);
}

/* A bench that ends in a scarp on each side, and sometimes a second bench upon it. */
static void draw_shelf(struct draws *draws, int *line, int width, int lean)
{
    enum { RAMP = 32 };
    int high = draw_number(draws, 34, 56) * FINE;
    int low = draw_number(draws, 10, 30) * FINE;
    int step = draw_number(draws, 0, 1) * 22 * FINE;
    int place = width * draw_number(draws, 35, 55) / 100;
    uint32_t drifts = draw_seed(draws);

    for (int u = 0; u < width; u++)
        line[u] = terrain_wave(drifts, u, 44, 6) + lean * u * FINE / 12 +
                  terrain_ease(0, lean < 0 ? -high : -low, u - 4, RAMP) +
                  terrain_ease(0, lean * step, u - place, RAMP) +
                  terrain_ease(0, lean < 0 ? low : high, u - (width - 4 - RAMP), RAMP);
}

static void draw_surface(struct draws *draws, const struct strip strips[PROVINCES], int *surface)
{
    static void (*const draw[PROVINCES])(struct draws *, int *, int,
                                         int) = {draw_basin, draw_plateau, draw_slope, draw_shelf};
    int level = 0, sum = 0, lowest = 0;

    for (const struct strip *strip = strips; strip < strips + PROVINCES; strip++) {
        int *line = surface + strip->left;
        int lean = level / FINE + draw_number(draws, -110, 110) < 0 ? 1 : -1;

        draw[strip->province](draws, line, strip->width, lean);
        for (int u = 0, shift = level - line[0]; u < strip->width; u++) {
            level = line[u] += shift;
            sum += level;
            lowest = max(lowest, level);
        }
    }

    int shift = min(MEAN_ROW * FINE - sum / GRID_WIDTH, LOWEST_ROW * FINE - lowest);
    uint32_t swell = draw_seed(draws);
    for (int x = 0; x < GRID_WIDTH; x++)
        surface[x] += shift + terrain_wave(swell, x, 70, 3);
    terrain_smooth(surface, 4);
}

static void blend_beds(struct draws *draws, const struct strip strips[PROVINCES],
                       struct section *section)
{
    for (const struct strip *strip = strips; strip < strips + PROVINCES; strip++) {
        for (int x = strip->left; x < strip->left + strip->width; x++) {
            for (int bed = 0; bed < BEDS; bed++)
                section->thickness[bed][x] = provinces[strip->province].thickness[bed] * FINE;
            section->rock_thickness[x] = provinces[strip->province].rock * FINE;
        }
    }
    for (int bed = 0; bed < BEDS; bed++) {
        int *thickness = section->thickness[bed];
        uint32_t swell = draw_seed(draws);

        terrain_smooth(thickness, BLEND_REACH);
        terrain_smooth(thickness, BLEND_REACH / 2);
        for (int x = 0; x < GRID_WIDTH; x++)
            thickness[x] += thickness[x] / FINE * terrain_wave(swell, x, 90, 1) / 4;
    }
    terrain_smooth(section->rock_thickness, BLEND_REACH);
}

static void draw_depths(struct draws *draws, struct section *section)
{
    uint32_t folds = draw_seed(draws);
    uint32_t roots = draw_seed(draws);
    int trend[GRID_WIDTH];

    memcpy(trend, section->surface, sizeof trend);
    terrain_smooth(trend, 50);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int loose = 0;

        for (int bed = 0; bed < BEDS; bed++)
            loose += section->thickness[bed][x];

        int rock = trend[x] + loose + terrain_rough(folds, x, 110, 9);
        int bedrock = rock + section->rock_thickness[x] + terrain_rough(roots, x, 130, 22);
        section->floor[x] = section->rock[x] = max(rock, section->surface[x]);
        section->bedrock[x] = min(bedrock, 520 * FINE);
        section->grades[x] =
            section->thickness[0][x] + section->thickness[1][x] > 0 ? SAND_GRADE : SCREE_GRADE;
    }
}

/* The shelf's rock breaks up through the beds, to just under its benches. */
static void raise_shelf(struct draws *draws, const struct strip *shelf, struct section *section)
{
    uint32_t grain = draw_seed(draws);
    int left = shelf->left + 8, right = shelf->left + shelf->width - 9;

    for (int x = 0; x < GRID_WIDTH; x++) {
        int nearest = clamp(x, left, right), out = abs(x - nearest);
        int steepness = abs(section->surface[nearest - 7] - section->surface[nearest + 7]);
        int cover = terrain_ease(20 * FINE, 0, steepness, 13 * FINE);
        int rock = section->surface[nearest] + cover + out * FINE + out * out * 2 +
                   terrain_rough(grain, x, 26, 5);

        section->rock[x] = min(section->rock[x], max(rock, section->surface[x]));
        section->bedrock[x] =
            min(section->bedrock[x], rock + 76 * FINE + terrain_wave(grain, x, 60, 16));
    }
}

/* The higher of two lines, with the corner rounded off where they cross. */
static int soft_min(int a, int b)
{
    enum { SOFTNESS = 60 * FINE };
    int nearness = max(SOFTNESS - abs(a - b), 0);

    return min(a, b) - nearness * nearness / (4 * SOFTNESS);
}

/* Bedrock rises to the surface at both edges, or the beds would pour off the map. */
static void raise_rims(struct draws *draws, struct section *section)
{
    uint32_t grain = draw_seed(draws);

    terrain_smooth(section->bedrock, 18);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int inward = max(min(x, GRID_WIDTH - 1 - x) - 3, 0);
        int rim =
            section->surface[x] + inward * 3 * FINE + inward * terrain_rough(grain, x, 24, 1) / 3;

        section->rock[x] =
            min(section->rock[x], section->surface[x] + (rim - section->surface[x]) * 2 / 3);
        section->bedrock[x] = max(soft_min(section->bedrock[x], rim), section->rock[x]);
    }
}

void dunes_paint(struct ground *ground, uint32_t seed)
{
    struct draws draws = {seed, 0};
    struct strip strips[PROVINCES];
    struct section section;

    lay_out(&draws, strips);
    draw_surface(&draws, strips, section.surface);
    blend_beds(&draws, strips, &section);
    draw_depths(&draws, &section);
    for (int i = 0; i < PROVINCES; i++)
        if (strips[i].province == ROCK_SHELF)
            raise_shelf(&draws, &strips[i], &section);
    raise_rims(&draws, &section);
    terrain_repose(section.surface, section.rock, section.grades);

    ground_clear(ground);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int shares[BEDS];

        for (int bed = 0; bed < BEDS; bed++)
            shares[bed] = section.thickness[bed][x];
        terrain_layer(ground, x, section.surface[x], section.floor[x], beds, shares, BEDS);
        terrain_fill(ground, x, section.rock[x], section.bedrock[x], ROCK);
        terrain_fill(ground, x, section.bedrock[x], GRID_HEIGHT * FINE, BEDROCK);
    }
}
