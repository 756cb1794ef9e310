#include "view/scene/caves.h"

#include "base/arith.h"

enum { ROOFED_PERCENT = 75 };

static enum material material_of_block(const struct ground *ground, int column, int row)
{
    return ground_at(ground, column * BLOCK_SIDE + BLOCK_SIDE / 2,
                     row * BLOCK_SIDE + BLOCK_SIDE / 2);
}

/* Timber makes no wall, or the space between the legs of a tower would be a cave. */
static bool is_wall(enum material material)
{
    return material != EMPTY && !material_row(material)->beam;
}

/* Adds the walls of one row, from `first` to `last`, or with `any` all of its blocks. */
static void add_blocks(struct blocks *caves, const struct ground *ground, int row, int first,
                       int last, bool any)
{
    for (int column = max(first, 0); column <= min(last, BLOCK_COLUMNS - 1); column++)
        if (row >= 0 && row < BLOCK_ROWS &&
            (any || is_wall(material_of_block(ground, column, row))))
            caves->words[row][column / 64] |= (uint64_t)1 << column % 64;
}

void caves_find(struct blocks *caves, const struct ground *ground)
{
    bool roofed[BLOCK_COLUMNS] = {0};

    *caves = (struct blocks){0};
    for (int row = ground_skyline(ground) / BLOCK_SIDE; row < BLOCK_ROWS; row++) {
        int first = 0, under_roof = 0;

        for (int column = 0; column <= BLOCK_COLUMNS; column++) {
            enum material material = material_of_block(ground, column, row);

            if (column < BLOCK_COLUMNS && !is_wall(material)) {
                under_roof += roofed[column];
                continue;
            }
            if (under_roof > 0 && 100 * under_roof >= ROOFED_PERCENT * (column - first))
                for (int near = row - 1; near <= row + 1; near++)
                    add_blocks(caves, ground, near, first - 1, column, near == row);
            if (material_row(material)->form == FORM_RIGID)
                roofed[column] = true;
            first = column + 1;
            under_roof = 0;
        }
    }
}
