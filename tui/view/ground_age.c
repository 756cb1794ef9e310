#include "view/ground_age.h"

#include "base/arith.h"

enum { PATCH_BITS = (1 << PATCH_CELLS) - 1 };

static void freshen_around(struct ground_age *ground_age, int across, int down)
{
    for (int y = max(down - 1, 0); y <= min(down + 1, PATCHES_DOWN - 1); y++)
        for (int x = max(across - 1, 0); x <= min(across + 1, PATCHES_ACROSS - 1); x++)
            ground_age->freshness[y][x] = GROUND_AGE_TURNS;
}

void ground_age_cut(struct ground_age *ground_age, const struct ground *before,
                    const struct ground *after)
{
    for (int down = 0; down < PATCHES_DOWN; down++) {
        uint64_t band[ROW_WORDS] = {0}, differs[ROW_WORDS];
        bool any = false;

        for (int y = down * PATCH_CELLS; y < (down + 1) * PATCH_CELLS; y++) {
            if (!ground_diff_solid_row(before, after, y, differs))
                continue;
            for (int word = 0; word < ROW_WORDS; word++)
                band[word] |= differs[word];
            any = true;
        }
        for (int x = 0; any && x < GRID_WIDTH; x += PATCH_CELLS)
            if (band[x / 64] >> x % 64 & PATCH_BITS)
                freshen_around(ground_age, x / PATCH_CELLS, down);
    }
}

void ground_age_pass_turn(struct ground_age *ground_age)
{
    for (int y = 0; y < PATCHES_DOWN; y++)
        for (int x = 0; x < PATCHES_ACROSS; x++)
            ground_age->freshness[y][x] -= ground_age->freshness[y][x] > 0;
}
