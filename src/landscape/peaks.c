/* The original's landscape, in the order and with the figures of docs/landscapes.md. */
#include "base/arith.h"
#include "base/hash.h"
#include "landscape/terrain.h"

#include <stdlib.h>
#include <string.h>

enum {
    NOISE_SALT = 0x4D47,
    TENT_SALT = 0x504B,
    PROVINCE_SALT = 0x9E07,
    PILLAR_SALT = 0xA11C,
    ARCH_SALT = 0xA2C4,
};

enum { PROVINCES = 4, BANDS = 5, SHELF = BANDS, FIGURES, BLEND_COLUMNS = 48, BEDROCK_ROW = 522 };

static const enum material band_materials[BANDS] = {SAND, SOIL, SAND, SCREE, SOIL};

/* The thickness of each band, then the depth of the shelf. */
static const int province_figures[PROVINCES][FIGURES] = {
    {34, 14, 6, 10, 30, 0}, /* sand basin */
    {0, 48, 4, 8, 40, 0},   /* clay plateau */
    {0, 0, 0, 34, 30, 0},   /* scree slope */
    {6, 12, 0, 6, 16, 132}, /* rock shelf */
};

struct tent {
    int centre, half_width, height;
};

static int tent_at(struct tent tent, int x)
{
    return max(0, tent.half_width - abs(x - tent.centre)) * tent.height / tent.half_width;
}

static int noise_at(uint32_t seed, int x)
{
    int left = bits(chance(seed, x / 128, NOISE_SALT, 0), 0, 16);
    int right = bits(chance(seed, x / 128 + 1, NOISE_SALT, 0), 0, 16);

    return left + floor_div((right - left) * (x % 128), 128);
}

static void draw_outline(uint32_t seed, int outline[GRID_WIDTH])
{
    uint32_t p0 = chance(seed, 0, TENT_SALT, 0);
    uint32_t p1 = chance(seed, 1, TENT_SALT, 0);
    uint32_t p2 = chance(seed, 2, TENT_SALT, 0);
    struct tent peak = {min(720, 240 + bits(p0, 0, 9)), 145 + bits(p0, 9, 7),
                        148 + bits(p0, 16, 6)};
    struct tent ridge = {(peak.centre < 480 ? 770 : 190) + bits(p1, 16, 6) - 31,
                         120 + bits(p1, 0, 6), 76 + (bits(p1, 6, 6) & 47)};
    struct tent valley = {(peak.centre + ridge.centre) / 2, 110 + bits(p2, 0, 6),
                          32 + bits(p2, 6, 5)};

    for (int x = 0; x < GRID_WIDTH; x++) {
        int rolling = 262 + floor_div((noise_at(seed, x) - 32768) * 70, 65536);

        outline[x] =
            clamp(rolling - tent_at(peak, x) - tent_at(ridge, x) + tent_at(valley, x), 72, 342);
    }
}

static void column_figures(const int order[PROVINCES], int strip_width, int x, int figures[FIGURES])
{
    int strip = x / strip_width, along = x % strip_width;
    const int *own = province_figures[order[strip % PROVINCES]];

    memcpy(figures, own, FIGURES * sizeof *figures);
    if (strip == 0 || along >= BLEND_COLUMNS)
        return;

    const int *left = province_figures[order[(strip - 1) % PROVINCES]];
    for (int i = 0; i < FIGURES; i++)
        figures[i] = left[i] + floor_div((own[i] - left[i]) * along, BLEND_COLUMNS);
}

/* The first row of each stratum, by column. */
struct strata {
    int bands[BANDS + 1][GRID_WIDTH]; /* the last is the rock under the bands */
    int bedrock[GRID_WIDTH], floor[GRID_WIDTH];
};

static void plan_column(struct strata *strata, const int outline[GRID_WIDTH], int x,
                        const int figures[FIGURES])
{
    int steepness = max(abs(outline[max(x - 6, 0)] - outline[x]),
                        abs(outline[min(x + 6, GRID_WIDTH - 1)] - outline[x]));
    int bedrock = figures[SHELF] > 0 ? min(outline[x] + figures[SHELF], BEDROCK_ROW) : BEDROCK_ROW;

    strata->bands[0][x] = outline[x];
    for (int band = 0; band < BANDS; band++) {
        int thickness = steepness > 3 ? 0 : steepness == 3 ? figures[band] / 4 : figures[band];

        strata->bands[band + 1][x] = strata->bands[band][x] + thickness;
    }
    strata->bedrock[x] = bedrock;
    strata->floor[x] = GRID_HEIGHT;
}

static void paint_strata(struct ground *ground, uint32_t seed, const int outline[GRID_WIDTH])
{
    int strip_width = GRID_WIDTH / (4 + bits(chance(seed, 0, PROVINCE_SALT, 0), 0, 1));
    int order[PROVINCES] = {0, 1, 2, 3};
    struct strata strata;

    shuffle(order, PROVINCES, seed, PROVINCE_SALT, 1);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int figures[FIGURES];

        column_figures(order, strip_width, x, figures);
        plan_column(&strata, outline, x, figures);
    }
    for (int band = 0; band < BANDS; band++)
        ground_set_band(ground, strata.bands[band], strata.bands[band + 1], band_materials[band]);
    ground_set_band(ground, strata.bands[BANDS], strata.bedrock, ROCK);
    ground_set_band(ground, strata.bedrock, strata.floor, BEDROCK);
}

static void paint_pillars(struct ground *ground, uint32_t seed, const int outline[GRID_WIDTH])
{
    static const int places[] = {160, 320, 640, 800};

    for (int i = 0; i < COUNT_OF(places); i++) {
        int x = places[i] + bits(chance(seed, i, PILLAR_SALT, 0), 0, 5) - 15;

        ground_set_box(ground, x - 3, x + 2, clamp(outline[x] + 96, 220, 500), GRID_HEIGHT - 1,
                       BEDROCK);
    }
}

static void paint_arch(struct ground *ground, uint32_t seed, const int outline[GRID_WIDTH])
{
    int centre = 417 + bits(chance(seed, 0, ARCH_SALT, 0), 0, 7);
    int left = centre - 72, right = centre + 72;
    int roof = 0;

    for (int x = left; x <= right; x++)
        roof = max(roof, outline[x] + 24);

    int foot = min(max(roof + 64, max(outline[left], outline[right]) + 112), 510);
    ground_set_box(ground, left, right, roof, roof + 7, ROCK);
    ground_set_box(ground, left + 8, right - 8, roof + 8, roof + 56, EMPTY);
    ground_set_box(ground, left, left + 7, roof, foot, ROCK);
    ground_set_box(ground, right - 7, right, roof, foot, ROCK);
}

static void paint_walls(struct ground *ground)
{
    ground_set_box(ground, 0, 1, ground_top(ground, 2), GRID_HEIGHT - 1, BEDROCK);
    ground_set_box(ground, 958, 959, ground_top(ground, 957), GRID_HEIGHT - 1, BEDROCK);
}

void peaks_paint(struct ground *ground, uint32_t seed)
{
    int outline[GRID_WIDTH];

    ground_clear(ground);
    draw_outline(seed, outline);
    paint_strata(ground, seed, outline);
    paint_pillars(ground, seed, outline);
    paint_arch(ground, seed, outline);
    paint_walls(ground);
}
