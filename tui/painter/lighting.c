#include "painter/lighting.h"

enum {
    PATCH_AREA = PATCH_CELLS * PATCH_CELLS,
    FULL = 255 << 4, /* light is worked out with four more bits than are kept */
    GLOW_KEPT = 208, /* 256ths of a glow that reach the next patch */
};

/* What a light loses in a patch of solid or of liquid, and regains in one of air, in 256ths. */
struct passage {
    int solid, wet, air;
};

static int pass(int light, struct patch_contents patch, struct passage passage)
{
    int air = PATCH_AREA - patch.solid - patch.wet;

    return light + ((FULL - light) * air * passage.air -
                    light * (patch.solid * passage.solid + patch.wet * passage.wet)) /
                       (PATCH_AREA * 256);
}

static uint16_t fade(int own, int neighbour)
{
    return (uint16_t)((own * (256 - GLOW_KEPT) + neighbour * GLOW_KEPT) >> 8);
}

/* Blurs the glowing patches, by letting each fade into the next in all four directions. */
static void spread_glow(struct lighting *lighting)
{
    uint16_t(*glow)[PATCHES_ACROSS] = lighting->glow;

    for (int y = 0; y < PATCHES_DOWN; y++) {
        int any = 0;

        for (int x = 0; x < PATCHES_ACROSS; x++)
            any |= glow[y][x] = (uint16_t)(lighting->patches[y][x].glowing * FULL);
        for (int x = 1; any && x < PATCHES_ACROSS; x++)
            glow[y][x] = fade(glow[y][x], glow[y][x - 1]);
        for (int x = PATCHES_ACROSS - 2; any && x >= 0; x--)
            glow[y][x] = fade(glow[y][x], glow[y][x + 1]);
    }
    for (int y = 1; y < PATCHES_DOWN; y++)
        for (int x = 0; x < PATCHES_ACROSS; x++)
            glow[y][x] = fade(glow[y][x], glow[y - 1][x]);
    for (int y = PATCHES_DOWN - 2; y >= 0; y--)
        for (int x = 0; x < PATCHES_ACROSS; x++)
            glow[y][x] = fade(glow[y][x], glow[y + 1][x]);
}

/* From 0 to 255. It rises steeply at first, so that a small fire is seen beside a lake of lava. */
static int glow_strength(int glow)
{
    return glow ? 300 * glow / (glow + 11000) : 0;
}

static uint64_t packed(int amount, enum light light)
{
    return (uint64_t)min(amount, 255) << light * LIGHT_BITS;
}

/*
 * Light is handed down from each row of patches to the next, and spreads a little as it goes.
 * Air gives it back its strength, so that a shadow is short, and a change repaints little.
 */
void lighting_update(struct lighting *lighting, const struct ground_age *ground_age,
                     bool stale[TILES])
{
    static const struct passage sunlight = {84, 24, 44}, skylight = {13, 11, 22};
    int suns[2][PATCHES_ACROSS + 2], skies[2][PATCHES_ACROSS + 2]; /* a spare patch at each end */

    spread_glow(lighting);
    for (int x = 0; x < PATCHES_ACROSS + 2; x++)
        suns[0][x] = skies[0][x] = FULL;
    for (int y = 0; y < PATCHES_DOWN; y++) {
        const int *sun_above = suns[y % 2] + 1, *sky_above = skies[y % 2] + 1;
        int *sun = suns[(y + 1) % 2] + 1, *sky = skies[(y + 1) % 2] + 1;

        sun[-1] = sun_above[0];
        for (int x = 0; x < PATCHES_ACROSS; x++) {
            struct patch_contents patch = lighting->patches[y][x];

            sun[x] = pass((sun[x - 1] + sun_above[x - 1]) / 2, patch, sunlight);
            sky[x] =
                pass((sky_above[x - 1] + sky_above[x] + sky_above[x + 1]) / 3, patch, skylight);

            uint64_t lights =
                packed(sun[x] >> 4, LIGHT_SUN) | packed(sky[x] >> 4, LIGHT_SKY) |
                packed(glow_strength(lighting->glow[y][x]), LIGHT_GLOW) |
                packed(ground_age->freshness[y][x] * 255 / GROUND_AGE_TURNS, LIGHT_FRESH);
            if (lights != lighting->lights[y][x])
                tiles_mark(stale, (struct rect){x * PATCH_CELLS - PATCH_CELLS / 2,
                                                y * PATCH_CELLS - PATCH_CELLS / 2, 2 * PATCH_CELLS,
                                                2 * PATCH_CELLS});
            lighting->lights[y][x] = lights;
        }
        sky[-1] = sky[0];
        sky[PATCHES_ACROSS] = sky[PATCHES_ACROSS - 1];
    }
}

void lighting_row(const struct lighting *lighting, int x, int y, uint64_t lights[TILE_WIDTH])
{
    enum { HALF = PATCH_CELLS / 2, COLUMNS = TILE_WIDTH / PATCH_CELLS + 2 };
    int row = (y + HALF) / PATCH_CELLS;
    const uint64_t *above = lighting->lights[max(row - 1, 0)],
                   *below = lighting->lights[min(row, PATCHES_DOWN - 1)];
    uint64_t down = (unsigned)(y + HALF) % PATCH_CELLS, columns[COLUMNS];

    for (int i = 0; i < COLUMNS; i++) {
        int column = clamp(x / PATCH_CELLS + i - 1, 0, PATCHES_ACROSS - 1);

        columns[i] = above[column] * (PATCH_CELLS - down) + below[column] * down;
    }
    for (unsigned i = 0; i < TILE_WIDTH; i++) {
        uint64_t across = (i + HALF) % PATCH_CELLS;
        const uint64_t *left = &columns[(i + HALF) / PATCH_CELLS];

        lights[i] = (left[0] * (PATCH_CELLS - across) + left[1] * across) / PATCH_AREA;
    }
}
