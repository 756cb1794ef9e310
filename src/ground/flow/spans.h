/* The spans of one liquid, row by row. A row is listed again only after it has changed. */
#ifndef GROUND_FLOW_SPANS_H
#define GROUND_FLOW_SPANS_H

#include "ground/ground.h"

enum {
    MAX_SPANS =
        4096, /* a liquid in more spans is spray, and is not levelled until it has gathered */
    MAX_ROW_SPANS = GRID_WIDTH / 2,
};

struct spans {
    struct rows stale; /* rows that have changed since they were listed; the owner adds to it */

    /* Rows whose spans may not continue those of the row above, one for one. */
    struct rows forks;

    /* At y + 1: where the edges of row y begin in `edges`, and how many spans they make. */
    struct {
        uint16_t first, count;
    } rows[1 + GRID_HEIGHT];
    int count; /* of the spans in all rows */

    /* For each span, its first column and the column after its last. New lists go at `used`. */
    uint16_t edges[4 * MAX_SPANS];
    int used;
};

/* Forgets all spans, and makes stale each row in which the layer holds liquid. */
void spans_reset(struct spans *spans, const struct liquid_layer *layer);

/* Lists the stale rows again. Returns false, and leaves the lists unusable, for spray. */
bool spans_update(struct spans *spans, const struct liquid_layer *layer);

/* How many spans row y has. Row -1 has none. */
static inline int spans_in_row(const struct spans *spans, int y)
{
    return spans->rows[y + 1].count;
}

/* The edges of the spans of row y, two for each, from the left. */
static inline const uint16_t *spans_edges(const struct spans *spans, int y)
{
    return &spans->edges[spans->rows[y + 1].first];
}

#endif
