/* What the parts of a step of the liquids are given, and what they give back. */
#ifndef GROUND_BASIN_H
#define GROUND_BASIN_H

#include "ground/planes.h"
#include "ground/stream.h"

/* The cells that one part of a step works on. */
struct basin {
    struct ground *ground;
    const uint64_t *filled;     /* a plane of the cells that hold a solid */
    struct liquid_layer *layer; /* of the liquid that moves */
};

/* Gives what free_cells() does, with fewer planes to read. */
static inline uint64_t basin_free_cells(struct basin basin, int word)
{
    return ~(basin.filled[word] | wet_cells(basin.ground, word));
}

/* What one part of a step did to a liquid. */
struct change {
    int moves;        /* how many cells moved */
    struct rows rows; /* the rows in which cells were filled or emptied */
    unsigned strips;  /* a bit for each strip in or beside which a cell changed */
};

#endif
