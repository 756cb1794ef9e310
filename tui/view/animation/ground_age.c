#include "view/animation/ground_age.h"

#include "base/arith.h"

static void freshen_around(struct ground_age *ground_age, int across, int down)
{
    for (int y = max(down - 1, 0); y <= min(down + 1, PATCHES_DOWN - 1); y++)
        for (int x = max(across - 1, 0); x <= min(across + 1, PATCHES_ACROSS - 1); x++)
            ground_age->freshness[y][x] = GROUND_AGE_TURNS;
}

void ground_age_cut(struct ground_age *ground_age, const struct ground *before,
                    const struct ground *after)
{
    for (int strip = 0; strip < GRID_WIDTH; strip += 64) {
        uint64_t differs[GRID_HEIGHT];

        if (!ground_diff_solid_strip(before, after, strip, differs))
            continue;
        for (int down = 0; down < PATCHES_DOWN; down++) {
            uint64_t band = 0;

            for (int y = 0; y < PATCH_CELLS; y++)
                band |= differs[down * PATCH_CELLS + y];
            for (int x = strip; band; x += PATCH_CELLS, band >>= PATCH_CELLS)
                if (band & PATCH_BITS)
                    freshen_around(ground_age, x / PATCH_CELLS, down);
        }
    }
}

void ground_age_pass_turn(struct ground_age *ground_age)
{
    for (int y = 0; y < PATCHES_DOWN; y++)
        for (int x = 0; x < PATCHES_ACROSS; x++)
            ground_age->freshness[y][x] -= ground_age->freshness[y][x] > 0;
}
