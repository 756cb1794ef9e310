#include "ground/stepper_parts.h"

#include "ground/planes.h"

void stepper_list_row(struct stepper *stepper, int y)
{
    rows_add(&stepper->woken, y);
    stepper->woken_rows[y + SPARE_ROWS] = ALL_CELLS;
    for (int x = 0, lanes = stepper->path->lanes; x < GRID_WIDTH; x += 64) {
        int word = plane_word(x, y), block = word & -lanes;

        stepper->gates[block + word] = stepper->gates[block + lanes + word] = 0;
        list_block(stepper, block, true);
    }
}

void stepper_stir_row(struct stepper *stepper, int y)
{
    stepper->stirred_rows[y + SPARE_ROWS] = ALL_CELLS;
    for (int row = max(y - 1, 0); row <= min(y + 2, GRID_HEIGHT - 1); row++)
        if (!rows_has(&stepper->woken, row))
            stepper_list_row(stepper, row);
}

uint64_t stepper_outslid(const struct stepper *stepper, const struct ground *ground, int word,
                         uint64_t sliding, int d)
{
    uint64_t losers = 0;

    for (; sliding; sliding &= sliding - 1) {
        int x = word_x(word) + first_cell(sliding), y = word_y(word);
        enum material facing = ground_at(ground, x + 2 * d, y);

        if (material_is_loose(facing) && ground_filled(ground, x + 2 * d, y + 1) &&
            stepper_looks_right(stepper, x + 2 * d, y) == (d < 0) &&
            stepper_looks_right(stepper, x + d, y + 1) == (d > 0))
            losers |= sliding & -sliding;
    }
    return losers;
}
