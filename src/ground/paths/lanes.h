/*
 * What the code that is written once for every width of vector is written in. A block is the LANES
 * words of a plane that one vector holds. Each path's file defines these first:
 *
 *   LANES, lanes     how many words a vector holds, and its type: a lane is a row of one strip
 *   WIDE             the attributes of a function that uses them
 *   lanes_set()      a bit for each lane that is not zero
 *   lanes_down()     each lane moved to the next, with zero in the first
 *   lanes_over()     the last lane moved to the first, with zero in the others
 *   lanes_times()    a product whose low 32 bits are right in each lane
 *   lanes_place()    the place of the one bit that is set in each lane, or any number for none
 */
#ifndef GROUND_PATHS_LANES_H
#define GROUND_PATHS_LANES_H

#include "ground/planes.h"

#include <string.h>

#define PART static inline WIDE __attribute__((always_inline))

PART lanes load(const uint64_t *words)
{
    lanes vector;

    memcpy(&vector, words, sizeof vector);
    return vector;
}

PART void store(uint64_t *words, lanes vector)
{
    memcpy(words, &vector, sizeof vector);
}

/* For each cell (x, y) of a block, the bit of (x + dx, y). */
PART lanes aside(const uint64_t *block, int dx)
{
    return dx > 0 ? load(block) >> dx | load(block + NEXT_STRIP) << (64 - dx)
                  : load(block) << -dx | load(block - NEXT_STRIP) >> (64 + dx);
}

#endif
