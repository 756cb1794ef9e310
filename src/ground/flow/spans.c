#include "ground/flow/spans.h"

#include "ground/planes.h"

#include <string.h>

void spans_reset(struct spans *spans, const struct liquid_layer *layer)
{
    memset(spans->rows, 0, sizeof spans->rows);
    spans->count = spans->used = 0;
    spans->stale = spans->forks = (struct rows){0};
    for (int y = 0; layer->volume > 0 && y < GRID_HEIGHT; y++)
        if (layer->strips[y])
            rows_add(&spans->stale, y);
}

static void list_row(struct spans *spans, const struct liquid_layer *layer, int y)
{
    uint16_t *first = &spans->edges[spans->used], *edge = first;

    /* A span that fills a word to its end has its last edge in the next strip. */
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
    spans->count += count - spans_in_row(spans, y);
    spans->rows[y + 1].first = (uint16_t)spans->used;
    spans->rows[y + 1].count = (uint16_t)count;
    spans->used += 2 * count;
}

/* Returns false if `edges` has no room for all the stale rows. */
static bool list_stale_rows(struct spans *spans, const struct liquid_layer *layer)
{
    FOR_EACH_ROW (y, &spans->stale) {
        if (spans->used + 2 * MAX_ROW_SPANS >= COUNT_OF(spans->edges))
            return false;
        list_row(spans, layer, y);
    }
    rows_join(&spans->forks, &spans->stale, ROWS_SAME | ROWS_BELOW);
    spans->stale = (struct rows){0};
    return true;
}

bool spans_update(struct spans *spans, const struct liquid_layer *layer)
{
    if (!list_stale_rows(spans, layer)) {
        spans_reset(spans, layer);
        if (!list_stale_rows(spans, layer))
            return false;
    }
    return spans->count <= MAX_SPANS;
}
