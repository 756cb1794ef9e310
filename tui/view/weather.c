#include "view/weather.h"

#include "sim/arith.h"

enum { PATCH_BITS = (1 << PATCH_CELLS) - 1 };

static void freshen_around(struct weather *weather, int across, int down)
{
    for (int y = max(down - 1, 0); y <= min(down + 1, PATCHES_DOWN - 1); y++)
        for (int x = max(across - 1, 0); x <= min(across + 1, PATCHES_ACROSS - 1); x++)
            weather->freshness[y][x] = WEATHER_TURNS;
}

void weather_cut(struct weather *weather, const struct ground *before, const struct ground *after)
{
    for (int down = 0; down < PATCHES_DOWN; down++) {
        uint64_t band[ROW_WORDS] = {0}, differs[ROW_WORDS];
        bool any = false;

        for (int y = down * PATCH_CELLS; y < (down + 1) * PATCH_CELLS; y++) {
            if (!ground_diff_row(before, after, y, differs))
                continue;
            for (int word = 0; word < ROW_WORDS; word++)
                band[word] |= differs[word];
            any = true;
        }
        for (int x = 0; any && x < GRID_WIDTH; x += PATCH_CELLS)
            if (band[x / 64] >> x % 64 & PATCH_BITS)
                freshen_around(weather, x / PATCH_CELLS, down);
    }
}

void weather_pass_turn(struct weather *weather)
{
    for (int y = 0; y < PATCHES_DOWN; y++)
        for (int x = 0; x < PATCHES_ACROSS; x++)
            weather->freshness[y][x] -= weather->freshness[y][x] > 0;
}
