/* Numbers hashes in the order in which they are first seen. */
#ifndef MODES_PUZZLE_SOLVER_NUMBERING_H
#define MODES_PUZZLE_SOLVER_NUMBERING_H

#include <stddef.h>
#include <stdint.h>

/* All zeroes is an empty numbering. */
struct numbering {
    int count;
    size_t capacity; /* 0, or a power of two that is at least twice `count` */
    struct numbering_slot *slots;
};

/* The number of a key, from 0. A new key gets what `count` was before the call. */
int numbering_of(struct numbering *numbering, uint32_t key);
void numbering_free(struct numbering *numbering);

#endif
