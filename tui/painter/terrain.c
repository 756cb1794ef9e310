#include "painter/terrain.h"

#include "ground/planes.h"
#include "painter/backdrop.h"
#include "painter/rgb.h"
#include "painter/swatch.h"
#include "view/scene/scenery.h"

#include <string.h>

enum { BELOW = GRID_WIDTH + 2 * TERRAIN_MARGIN }; /* from a cell of `cells` to the one under it */

/* What painting needs to know of a material, looked up once for a tile. */
struct finish {
    const struct swatch *swatch;
    const uint32_t *tones;
    bool solid, glows;
    bool beam;   /* its grain runs along its length */
    int fold;    /* all ones if its grain bends with the beds, and otherwise 0 */
    int clarity; /* the 256ths of the backdrop that show through it in full light */
};

static void mix_tones(uint32_t tones[TERRAIN_TONES], enum material material, uint32_t sunlight)
{
    const struct material_look *look = material_look(material);
    uint32_t body = (uint32_t)look->body, dots = (uint32_t)look->dots;
    uint32_t deep = (uint32_t)look->deep, bright = (uint32_t)look->bright;
    const uint32_t lit[] = {rgb_blend(body, RGB_SHADOW, 0.8), rgb_blend(body, 0x241028, 0.42), body,
                            dots,
                            rgb_blend(bright, sunlight, material_is_solid(material) ? 0.6 : 0.2)};
    const uint32_t glowing[] = {rgb_blend(deep, RGB_SHADOW, 0.7), deep, body, 0xFFB030, 0xFFF0A0};
    const uint32_t oily[] = {deep, deep, body, body, 0x1E5A50, 0x62407E, dots, bright};

    for (int tone = 0; tone < TERRAIN_TONES; tone++) {
        double place = tone / (TERRAIN_TONES - 1.0);

        tones[tone] = look->grain == GRAIN_SHEEN
                          ? rgb_along(oily, COUNT_OF(oily), place)
                          : rgb_along(look->glow ? glowing : lit, COUNT_OF(lit), place);
    }
}

void terrain_begin(struct terrain *terrain, enum sky sky, uint32_t seed)
{
    terrain->blank = true;
    terrain->underground = scenery_is_underground(sky);
    terrain->caves = (struct blocks){0};
    for (int material = 0; material < MATERIALS; material++)
        mix_tones(terrain->tones[material], (enum material)material, backdrop_sunlight(sky));
    for (int x = 0; x < GRID_WIDTH; x++)
        terrain->folds[x] =
            (int)(26 * swatch_wave(x / 190.0, (int)seed) + 4 * swatch_wave(x / 47.0, (int)seed));
}

static void read_row(struct terrain *terrain, const struct ground *ground, int y)
{
    uint8_t *row = terrain->cells[y + TERRAIN_MARGIN];

    ground_read_row(ground, y, row + TERRAIN_MARGIN);
    memset(row, row[TERRAIN_MARGIN], TERRAIN_MARGIN);
    memset(row + TERRAIN_MARGIN + GRID_WIDTH, row[TERRAIN_MARGIN + GRID_WIDTH - 1], TERRAIN_MARGIN);
    for (int i = 1; i <= TERRAIN_MARGIN && y == GRID_HEIGHT - 1; i++)
        memcpy(terrain->cells[y + TERRAIN_MARGIN + i], row, BELOW);
}

static void count_patches(struct terrain *terrain, struct rect tile)
{
    uint32_t counts[MATERIALS]; /* what one cell adds to a patch, with a byte for each member */

    for (int i = 0; i < MATERIALS; i++)
        counts[i] = (uint32_t)(material_is_solid((enum material)i) |
                               material_is_liquid((enum material)i) << 8 |
                               (material_look((enum material)i)->glow != 0) << 16);
    for (int y = tile.y; y < tile.y + tile.height; y += PATCH_CELLS) {
        for (int x = tile.x; x < tile.x + tile.width; x += PATCH_CELLS) {
            uint32_t sum = 0;

            for (int down = 0; down < PATCH_CELLS; down++)
                for (int across = 0; across < PATCH_CELLS; across++)
                    sum += counts[terrain_row(terrain, y + down)[x + across]];
            terrain->lighting.patches[y / PATCH_CELLS][x / PATCH_CELLS] =
                (struct patch_contents){(uint8_t)sum, (uint8_t)(sum >> 8), (uint8_t)(sum >> 16)};
        }
    }
}

static void follow_caves(struct terrain *terrain, bool stale[TILES])
{
    struct blocks caves;

    caves_find(&caves, &terrain->ground);
    for (int row = 0; row < BLOCK_ROWS; row++)
        for (int i = 0; i < BLOCK_ROW_WORDS; i++)
            for (uint64_t rest = caves.words[row][i] ^ terrain->caves.words[row][i]; rest;
                 rest &= rest - 1)
                tiles_mark(stale, (struct rect){(64 * i + first_cell(rest)) * BLOCK_SIDE,
                                                row * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE});
    terrain->caves = caves;
}

void terrain_follow(struct terrain *terrain, const struct ground *ground,
                    const struct ground_age *ground_age, bool stale[TILES])
{
    bool changed = memcmp(&terrain->ground_age, ground_age, sizeof *ground_age) != 0;

    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint64_t differs[ROW_WORDS];

        if (!ground_diff_row(&terrain->ground, ground, y, differs) && !terrain->blank)
            continue;
        changed = true;
        read_row(terrain, ground, y);
        for (int word = 0; word < ROW_WORDS; word++)
            if (differs[word] || terrain->blank)
                tiles_mark(stale, (struct rect){word * 64 - TERRAIN_MARGIN, y - TERRAIN_MARGIN,
                                                64 + 2 * TERRAIN_MARGIN, 1 + 2 * TERRAIN_MARGIN});
    }
    if (!changed)
        return;
    terrain->blank = false;
    terrain->ground = *ground;
    terrain->ground_age = *ground_age;
    if (!terrain->underground)
        follow_caves(terrain, stale);
    for (int tile = 0; tile < TILES; tile++)
        if (stale[tile])
            count_patches(terrain, tile_rect(tile));
    lighting_update(&terrain->lighting, ground_age, stale);
}

/* The tone of a solid, from 0 to 255 or a little beyond. Edges that face the sun are bright. */
static int solid_tone(const struct finish finishes[], const uint8_t *cell, uint64_t lights, int y)
{
    int sun = lighting_part(lights, LIGHT_SUN);
    int sunward = 3 * !finishes[cell[-BELOW]].solid + 2 * !finishes[cell[-1]].solid +
                  2 * !finishes[cell[-2 * BELOW - 1]].solid + !finishes[cell[-3 * BELOW - 2]].solid;
    int underside = 2 * !finishes[cell[BELOW]].solid + !finishes[cell[2 * BELOW]].solid;
    int leeward = !finishes[cell[1]].solid;
    int seam = (!sunward && cell[-BELOW] != *cell) * 22;

    return 104 - y / 20 + lighting_part(lights, LIGHT_SKY) * 62 / 256 + sun * 70 / 256 +
           sunward * (sun + 160) / 48 + leeward * 24 - underside * 12 - seam +
           lighting_part(lights, LIGHT_FRESH) * 40 / 256;
}

/* The tone of a liquid, from 0 to 255 or a little beyond. Its surface is a bright line. */
static int liquid_tone(const uint8_t *cell, uint64_t lights, bool glows)
{
    int surface = 2 * (cell[-BELOW] == EMPTY) + (cell[-2 * BELOW] == EMPTY);
    int sky = lighting_part(lights, LIGHT_SKY);

    if (glows)
        return 84 + sky * 76 / 256 + surface * 22 - (cell[BELOW] != *cell) * 40 -
               (cell[3 * BELOW] != *cell) * 24;
    return 52 + sky * 104 / 256 + lighting_part(lights, LIGHT_SUN) * 20 / 256 + surface * 24;
}

/* The grain of a beam, which is turned upright where the beam reaches further up than across. */
static int beam_grain(const struct swatch *swatch, const uint8_t *cell, int x, int y)
{
    enum { FAR_BELOW = TERRAIN_MARGIN * BELOW };
    int across = (cell[-TERRAIN_MARGIN] == *cell) + (cell[TERRAIN_MARGIN] == *cell);
    int upright = (cell[-FAR_BELOW] == *cell) + (cell[FAR_BELOW] == *cell);

    return upright > across ? swatch_at(swatch, y, x) : swatch_at(swatch, x, y);
}

void terrain_paint(const struct terrain *terrain, struct rect tile,
                   const uint32_t backdrop[FIELD_PIXELS], uint32_t pixels[FIELD_PIXELS])
{
    enum { GLOW_STEP = 16 };
    uint32_t cave = (uint32_t)scenery_cave(&(struct style){.colours = TRUE_COLOURS});
    struct finish finishes[MATERIALS];

    for (int i = 0; i < MATERIALS; i++) {
        const struct material_look *look = material_look((enum material)i);
        bool solid = material_is_solid((enum material)i);

        finishes[i] = (struct finish){.swatch = swatch_of(look->grain),
                                      .tones = terrain->tones[i],
                                      .solid = solid,
                                      .glows = look->glow != 0,
                                      .beam = material_row((enum material)i)->beam,
                                      .fold = solid ? -1 : 0,
                                      .clarity = look->smooth * 56};
    }
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        uint64_t row_lights[TILE_WIDTH];

        lighting_row(&terrain->lighting, tile.x, y, row_lights);
        for (int x = tile.x; x < tile.x + TILE_WIDTH; x++) {
            const uint8_t *cell = terrain_row(terrain, y) + x;
            const struct finish *finish = &finishes[*cell];
            uint64_t lights = row_lights[x - tile.x];
            int glow = finish->glows ? 0 : lighting_part(lights, LIGHT_GLOW);
            uint32_t rgb = blocks_have(&terrain->caves, x / BLOCK_SIDE, y / BLOCK_SIDE)
                               ? cave
                               : backdrop[y * GRID_WIDTH + x];

            if (*cell != EMPTY) {
                int tone = (finish->beam ? beam_grain(finish->swatch, cell, x, y)
                                         : swatch_at(finish->swatch, x,
                                                     y + (terrain->folds[x] & finish->fold))) +
                           (finish->solid ? solid_tone(finishes, cell, lights, y)
                                          : liquid_tone(cell, lights, finish->glows));

                rgb = rgb_mix(finish->tones[clamp(tone, 0, 255) * TERRAIN_TONES / 256], rgb,
                              finish->clarity);
            }
            if (glow >= GLOW_STEP / 2)
                rgb = finish->solid
                          ? rgb_bathed(rgb, RGB_FIRELIGHT, glow / GLOW_STEP * GLOW_STEP * 7 / 8)
                          : rgb_lit(rgb, RGB_FIRELIGHT, glow / 8 * 5);
            pixels[y * GRID_WIDTH + x] = rgb;
        }
    }
}
