/*
 * The ground in miniature, with one cell for each block of 4 × 4.
 *
 * Slopes and levels do not depend on scale, so the real settling takes a miniature to where it
 * would take the ground, in a sixty-fourth of the moves. A block with any rigid cell is rigid,
 * which keeps thin walls tight. Necks do depend on scale, so anchoring is left to the full ground.
 */
#ifndef SIM_SUPPORTS_MINIATURE_H
#define SIM_SUPPORTS_MINIATURE_H

#include "ground/settle.h"

enum {
    BLOCK_SIDE = 4, /* cells */
    BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE,
    BLOCK_COLUMNS = GRID_WIDTH / BLOCK_SIDE,
    BLOCK_ROWS = GRID_HEIGHT / BLOCK_SIDE,
    BLOCK_ROW_WORDS = (BLOCK_COLUMNS + 63) / 64,
    STRIP_BLOCKS = 64 / BLOCK_SIDE, /* across one word of the ground */
};

/* Packs every fourth bit of a word, from the lowest, into the lowest sixteen. */
static inline uint64_t every_fourth_cell(uint64_t cells)
{
    cells &= 0x1111111111111111u;
    cells = (cells | cells >> 3) & 0x0303030303030303u;
    cells = (cells | cells >> 6) & 0x000F000F000F000Fu;
    cells = (cells | cells >> 12) & 0x000000FF000000FFu;
    return (cells | cells >> 24) & 0xFFFFu;
}

/* A set of blocks, a bit each. */
struct blocks {
    uint64_t words[BLOCK_ROWS][BLOCK_ROW_WORDS];
};

/* Whether a set has the block in a column and a row of blocks. It has none outside the grid. */
static inline bool blocks_have(const struct blocks *blocks, int column, int row)
{
    return column >= 0 && column < BLOCK_COLUMNS && row >= 0 && row < BLOCK_ROWS &&
           blocks->words[row][column / 64] >> column % 64 & 1;
}

/* How many blocks two sets have in common. */
int blocks_shared(const struct blocks *a, const struct blocks *b);

static inline int blocks_count(const struct blocks *blocks)
{
    return blocks_shared(blocks, blocks);
}

/* What each block of a miniature holds at one moment. */
struct block_map {
    struct blocks solid, rigid;
    struct blocks liquids[LIQUIDS];
};

/* The liquid in a block, or EMPTY. */
enum material block_map_liquid(const struct block_map *map, int column, int row);

/* What a change to the ground leads to, once the miniature has come to rest again. */
struct shift {
    struct block_map after;
    struct blocks removed; /* whose ground the change itself has taken away */
    struct blocks left;    /* whose ground or liquid has crumbled or gone elsewhere */
    struct blocks reached; /* that hold ground or a liquid which they did not hold before */
};

/* Too large for the stack. */
struct miniature {
    struct block_map before; /* of the ground as it stands */
    int64_t work;            /* done so far, in units of about a microsecond */

    /* Only miniature.c reads the members from here on. */
    struct ground at_rest, moving;
    struct settling settling;
};

/* Makes the miniature of a ground, and sets its `work` to what that took. */
void miniature_make(struct miniature *miniature, const struct ground *ground);

/*
 * Settles a copy of the miniature of `ground`, with the solids of `changed` where the two differ.
 * `changed` must have been anchored.
 */
void miniature_settle(struct miniature *miniature, const struct ground *ground,
                      const struct ground *changed, struct shift *shift);

#endif
