/* The runs of one liquid, row by row. A row is listed again only after it has changed. */
#ifndef GROUND_FLOW_RUNS_H
#define GROUND_FLOW_RUNS_H

#include "ground/ground.h"

enum {
    MAX_RUNS = 4096, /* a liquid in more runs is spray, and is not levelled until it has gathered */
    MAX_ROW_RUNS = GRID_WIDTH / 2,
};

struct runs {
    struct rows stale; /* rows that have changed since they were listed; the owner adds to it */

    /* Rows whose runs may not continue those of the row above, one for one. */
    struct rows forks;

    /* At y + 1: where the edges of row y begin in `edges`, and how many runs they make. */
    struct {
        uint16_t first, count;
    } rows[1 + GRID_HEIGHT];
    int count; /* of the runs in all rows */

    /* For each run, its first column and the column after its last. New lists go at `used`. */
    uint16_t edges[4 * MAX_RUNS];
    int used;
};

/* Forgets all runs, and makes stale each row in which the layer holds liquid. */
void runs_reset(struct runs *runs, const struct liquid_layer *layer);

/* Lists the stale rows again. Returns false, and leaves the lists unusable, for spray. */
bool runs_update(struct runs *runs, const struct liquid_layer *layer);

/* How many runs row y has. Row -1 has none. */
static inline int runs_in_row(const struct runs *runs, int y)
{
    return runs->rows[y + 1].count;
}

/* The edges of the runs of row y, two for each, from the left. */
static inline const uint16_t *runs_edges(const struct runs *runs, int y)
{
    return &runs->edges[runs->rows[y + 1].first];
}

#endif
