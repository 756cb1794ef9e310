/* The checksum of a ground that changes a little at a time. ground_checksum() takes it afresh. */
#ifndef GROUND_CHECKSUM_H
#define GROUND_CHECKSUM_H

#include "ground/ground.h"

enum { CHECKSUM_LOWS = 1 << EARLY_BITS }; /* the values that a hash's low bits can have */

/* By length: a span of equal cells multiplies a hash by a factor, and then adds an addend. */
struct checksum_table {
    uint32_t factors[64 + 1];
    uint32_t addends[64 + 1][EARLY_MATERIALS][CHECKSUM_LOWS];
};

/* What checksum_update() remembers of the last ground that it saw. Large. It starts as zeroes. */
struct checksum_memo {
    struct checksum_table table;
    int height;                               /* the greatest of any ground that it has seen */
    uint64_t planes[EARLY_BITS][PLANE_WORDS]; /* plane n holds bit n of each material's number */
    uint32_t word_addends[GRID_HEIGHT][ROW_WORDS][CHECKSUM_LOWS];
    uint32_t row_addends[GRID_HEIGHT][CHECKSUM_LOWS];
};

/* Gives ground_checksum() of any ground, and is quick if it is much like the last that it saw. */
uint32_t checksum_update(struct checksum_memo *memo, const struct ground *ground);

#endif
