#include "painter/fires.h"

enum { MOST_FLAMES = 260, FLAMES_A_PLUME = 14 };

void fires_sketch_flame(struct sketch *sketch, struct place root, double height)
{
    enum { FLICKER_MS = 120 };
    static const uint32_t colours[] = {0xE8481C, 0xFFA030, 0xFFF0A0};
    int flicker = (int)(sketch->clock / FLICKER_MS), seed = (int)root.x + 31 * (int)root.y;
    double sway = (noise(seed, flicker, 1) - 0.5) * 0.5 + sketch->animation->match.wind * 0.03;

    height *= 0.55 + 0.45 * noise(seed, flicker, 2);
    for (int layer = 0; layer < COUNT_OF(colours); layer++) {
        double tall = height * (1 - 0.3 * layer), wide = (1.2 + height * 0.12) * (1 - 0.3 * layer);
        struct place corners[] = {root,
                                  {root.x - wide, root.y - tall * 0.25},
                                  {root.x + sway * tall, root.y - tall},
                                  {root.x + wide, root.y - tall * 0.25}};

        sketch_polygon(sketch, brush_of(colours[layer]), corners, COUNT_OF(corners), 0.3);
    }
}

void fires_sketch_smoke(struct sketch *sketch, struct place vent, int seed)
{
    enum { PUFFS = 8, RISE_MS = 2400, STEP_MS = 120 };
    double run = floor(sketch->clock / STEP_MS) * STEP_MS / RISE_MS * PUFFS;

    for (int puff = PUFFS - 1; puff >= 0; puff--) {
        int number = (int)run - puff;
        double age = (run - number) / PUFFS;
        struct place at = {vent.x + age * age * sketch->animation->match.wind * 3 +
                               (noise(number, seed, 1) - 0.5) * 12 * age,
                           vent.y - age * 50};

        sketch_puff(sketch, (struct brush){0x6A6070, 0.95 - age * 0.4, COVER_SOLIDS},
                    (struct puff){at, 4 + 8 * age, 0x1C1622, age * 1.5 - 0.6, number, false});
    }
}

/* Finds a cell of a patch that is alight, and has air above or beside it. */
static bool find_root(const struct terrain *terrain, int column, int row, struct place *root)
{
    for (int i = 0; i < PATCH_CELLS * PATCH_CELLS; i++) {
        int x = column * PATCH_CELLS + i % PATCH_CELLS, y = row * PATCH_CELLS + i / PATCH_CELLS;
        const uint8_t *cell = terrain_row(terrain, y) + x;

        if (material_row((enum material) * cell)->alight &&
            (terrain_row(terrain, y - 1)[x] == EMPTY || cell[-1] == EMPTY || cell[1] == EMPTY)) {
            *root = (struct place){x + 1, y + 3};
            return true;
        }
    }
    return false;
}

void fires_sketch(struct sketch *sketch, const struct terrain *terrain)
{
    int flames = 0;
    struct place root;

    for (int row = 0; row < PATCHES_DOWN; row++) {
        for (int column = 0; column < PATCHES_ACROSS && flames < MOST_FLAMES; column++) {
            if (!terrain->lighting.patches[row][column].glowing || noise(column, row, 1) < 0.3 ||
                !find_root(terrain, column, row, &root))
                continue;

            double size = noise(column, row, 2);
            if (size * FLAMES_A_PLUME < 1)
                fires_sketch_smoke(sketch, (struct place){root.x, root.y - 10}, column);
            fires_sketch_flame(sketch, root, 10 + 16 * size * size);
            flames++;
        }
    }
}
