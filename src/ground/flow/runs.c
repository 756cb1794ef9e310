#include "ground/flow/runs.h"

#include "ground/planes.h"

#include <string.h>

void runs_reset(struct runs *runs, const struct liquid_layer *layer)
{
    memset(runs->rows, 0, sizeof runs->rows);
    runs->count = runs->used = 0;
    runs->stale = runs->forks = (struct rows){0};
    for (int y = 0; layer->volume > 0 && y < GRID_HEIGHT; y++)
        if (layer->strips[y])
            rows_add(&runs->stale, y);
}

static void list_row(struct runs *runs, const struct liquid_layer *layer, int y)
{
    uint16_t *first = &runs->edges[runs->used], *edge = first;

    /* A run that fills a word to its end has its last edge in the next strip. */
    for (unsigned strips = layer->strips[y] | layer->strips[y] << 1u; strips;
         strips &= strips - 1) {
        int x = 64 * first_cell(strips);
        const uint64_t *word = &layer->plane[plane_word(x, y)];
        uint64_t edges = *word ^ (*word << 1 | word[-NEXT_STRIP] >> 63);

        /* Few words have over two edges, so two are written without a branch to mispredict. */
        do {
            UNROLLED
            for (int i = 0; i < 2; i++, edges &= edges - 1) {
                *edge = (uint16_t)(x + first_cell(edges | LAST_CELL));
                edge += edges != 0;
            }
        } while (edges);
    }

    int count = (int)(edge - first) / 2;
    runs->count += count - runs_in_row(runs, y);
    runs->rows[y + 1].first = (uint16_t)runs->used;
    runs->rows[y + 1].count = (uint16_t)count;
    runs->used += 2 * count;
}

/* Returns false if `edges` has no room for all the stale rows. */
static bool list_stale_rows(struct runs *runs, const struct liquid_layer *layer)
{
    FOR_EACH_ROW (y, &runs->stale) {
        if (runs->used + 2 * MAX_ROW_RUNS >= COUNT_OF(runs->edges))
            return false;
        list_row(runs, layer, y);
    }
    rows_join(&runs->forks, &runs->stale, ROWS_SAME | ROWS_BELOW);
    runs->stale = (struct rows){0};
    return true;
}

bool runs_update(struct runs *runs, const struct liquid_layer *layer)
{
    if (!list_stale_rows(runs, layer)) {
        runs_reset(runs, layer);
        if (!list_stale_rows(runs, layer))
            return false;
    }
    return runs->count <= MAX_RUNS;
}
