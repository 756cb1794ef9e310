/*
 * The stepper moves loose ground. The rules scan every awake row at every step, but the stepper
 * scans a row only once, when it first wakes. From then on it keeps a list of the blocks that hold
 * a mobile cell or lie beside a change. Whether a cell is mobile depends only on the seed, its
 * place and its neighbours, so no other block of a woken row can hold one, and the result is the
 * same. The step itself is in stepper_passes.h.
 */
#include "ground/stepper_parts.h"

#include "ground/planes.h"

#include <string.h>

static void take_awake_rows(struct stepper *stepper, struct ground *ground)
{
    FOR_EACH_ROW (y, &ground->awake)
        stepper_list_row(stepper, y);
    ground->awake = (struct rows){0};
}

void stepper_take_changes(struct stepper *stepper, struct ground *ground)
{
    FOR_EACH_ROW (y, &ground->awake)
        for (int x = 0; x < GRID_WIDTH; x += 64)
            stepper->filled[plane_word(x, y)] = ground_filled_cells(ground, plane_word(x, y));
    take_awake_rows(stepper, ground);
}

void stepper_begin(struct stepper *stepper, struct ground *ground, uint32_t seed,
                   const struct vector_path *path)
{
    uint64_t *restrict filled = stepper->filled;

    stepper->path = path;
    stepper->seed = seed;
    stepper->woken = (struct rows){0};
    stepper->list_length = stepper->mobile = 0;
    memset(stepper->woken_rows, 0, sizeof stepper->woken_rows);
    memset(stepper->stirred_rows, 0, sizeof stepper->stirred_rows);
    memset(stepper->listed, 0, sizeof stepper->listed);
    memset(filled + PLANE_WORDS, 0, MOST_LANES * sizeof *filled);
    for (int word = 0; word < PLANE_WORDS; word++)
        filled[word] = ground_filled_cells(ground, word);
    take_awake_rows(stepper, ground);
}

int stepper_step(struct stepper *stepper, struct ground *ground, int step)
{
    stepper->step = step;

    int moved = stepper->path->step(stepper, ground);

    /* What has left the bottom row has landed in the spare one below it. */
    for (int x = 0; stepper->stirred_rows[GRID_HEIGHT - 1 + SPARE_ROWS] && x < GRID_WIDTH;
         x += 64) {
        set_cells(ground, plane_word(x, GRID_HEIGHT), ALL_CELLS, EMPTY);
        stepper->filled[plane_word(x, GRID_HEIGHT)] = 0;
    }
    return moved;
}
