#include "view/scene/caves.h"

#include "base/arith.h"
#include "ground/planes.h"

enum { ROOFED_PERCENT = 75 };

/*
 * Finds the blocks whose middle cell is a wall, and those of them that are rigid. Timber makes no
 * wall, or the space between the legs of a tower would be a cave.
 */
static void find_walls(const struct ground *ground, struct blocks *walls, struct blocks *rigid)
{
    for (int strip = 0; strip < ROW_WORDS; strip++) {
        int column = strip * STRIP_BLOCKS;

        for (int row = ground_skyline(ground) / BLOCK_SIDE; row < BLOCK_ROWS; row++) {
            int word = plane_word(64 * strip, row * BLOCK_SIDE + BLOCK_SIDE / 2);
            uint64_t cells = ground_filled_cells(ground, word) & ~beam_cells(ground, word);

            walls->words[row][column / 64] |= every_fourth_cell(cells >> BLOCK_SIDE / 2)
                                              << column % 64;
            cells &= ground->planes[RIGID_PLANE][word];
            rigid->words[row][column / 64] |= every_fourth_cell(cells >> BLOCK_SIDE / 2)
                                              << column % 64;
        }
    }
}

/* The first column, from `from` on, that is a wall or with `wall` false is none; or BLOCK_COLUMNS.
 */
static int next_column(const uint64_t walls[BLOCK_ROW_WORDS], int from, bool wall)
{
    for (; from < BLOCK_COLUMNS; from = (from | 63) + 1) {
        uint64_t found = (wall ? walls[from / 64] : ~walls[from / 64]) >> from % 64;

        if (found)
            return min(from + first_cell(found), BLOCK_COLUMNS);
    }
    return BLOCK_COLUMNS;
}

static bool is_roofed(const uint64_t roofed[BLOCK_ROW_WORDS], int first, int last)
{
    int count = 0;

    for (int i = first / 64; i <= last / 64; i++)
        count += count_cells(roofed[i] & span_cells(64 * i, first, last));
    return 100 * count >= ROOFED_PERCENT * (last - first + 1);
}

/* Adds the columns from `first` to `last` of a row, and the walls right above and below them. */
static void add_cave(struct blocks *caves, const struct blocks *walls, int row, int first, int last)
{
    for (int i = first / 64; i <= last / 64; i++) {
        uint64_t span = span_cells(64 * i, first, last);

        for (int near = max(row - 1, 0); near <= min(row + 1, BLOCK_ROWS - 1); near++)
            caves->words[near][i] |= near == row ? span : span & walls->words[near][i];
    }
}

void caves_find(struct blocks *caves, const struct ground *ground)
{
    struct blocks walls = {0}, rigid = {0};
    uint64_t roofed[BLOCK_ROW_WORDS] = {0};

    find_walls(ground, &walls, &rigid);
    *caves = (struct blocks){0};
    for (int row = ground_skyline(ground) / BLOCK_SIDE; row < BLOCK_ROWS; row++) {
        for (int end = 0, first;
             (first = next_column(walls.words[row], end, false)) < BLOCK_COLUMNS;) {
            end = next_column(walls.words[row], first, true);
            if (is_roofed(roofed, first, end - 1))
                add_cave(caves, &walls, row, max(first - 1, 0), min(end, BLOCK_COLUMNS - 1));
        }
        for (int i = 0; i < BLOCK_ROW_WORDS; i++)
            roofed[i] |= rigid.words[row][i];
    }
}
