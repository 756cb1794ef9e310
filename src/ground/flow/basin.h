/* What the parts of a step of the liquids are given, and what they give back. */
#ifndef GROUND_FLOW_BASIN_H
#define GROUND_FLOW_BASIN_H

#include "base/hash.h"
#include "ground/flow/stream.h"
#include "ground/planes.h"

/* The cells that one part of a step works on. */
struct basin {
    struct ground *ground;
    const uint64_t *filled;     /* a plane of the cells that hold a solid */
    uint64_t *wet;              /* a plane of the cells that hold any liquid */
    struct liquid_layer *layer; /* of the liquid that moves */
    uint32_t seed;              /* of the settling */
    int step;
};

/* Whether a tie at cell (x, y), which otherwise goes leftward, goes rightward in this step. */
static inline bool basin_turns_right(struct basin basin, int x, int y)
{
    enum { TIE_SALT = 0x71E5 };

    return basin.ground->even_split && chance(basin.seed ^ TIE_SALT, x, y, basin.step) & 1;
}

/* Gives what free_cells() does, with fewer planes to read. */
static inline uint64_t basin_free_cells(struct basin basin, int word)
{
    return ~(basin.filled[word] | basin.wet[word]);
}

/* Does what flip_liquid() does to the liquid that moves, and keeps the plane `wet` true. */
static inline unsigned basin_flip(struct basin basin, int strip, int y, uint64_t cells)
{
    basin.wet[plane_word(64 * strip, y)] ^= cells;
    return flip_liquid(basin.layer, strip, y, cells);
}

/* What one part of a step did to a liquid. */
struct change {
    int moves;        /* how many cells moved */
    struct rows rows; /* the rows in which cells were filled or emptied */
    unsigned strips;  /* a bit for each strip in or beside which a cell changed */
};

#endif
