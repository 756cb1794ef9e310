/* Settling: loose ground falls, slides and creeps, a step at a time, until it rests. */
#ifndef SIM_SETTLE_H
#define SIM_SETTLE_H

#include "sim/ground.h"

enum { SETTLE_MAX_STEPS = 12000 };

/* What the cells of one word are about to do. */
struct moves {
    uint64_t fall, left, right;
    uint64_t creep; /* those of `left` and `right` that stay in their row */
    int word;
};

/*
 * One settling. Nothing else may change the ground until it has ended. It is a plain value, but a
 * large one; settle_begin() sets all that is needed, so one can be used again.
 */
struct settling {
    uint32_t seed;
    int steps;     /* taken so far */
    bool forced;   /* it was ended by SETTLE_MAX_STEPS */
    int64_t moved; /* cell moves so far */

    /* The rest is the stepper's own. */
    struct rows woken;
    uint64_t filled[PLANE_WORDS];
    bool listed[PLANE_WORDS];
    int list_length;
    uint16_t list[PLANE_WORDS + 1];
    struct moves moves[PLANE_WORDS];
};

void settle_begin(struct settling *settling, struct ground *ground, uint32_t seed);

/* Takes one step. Returns false if that step ended the settling. */
bool settle_step(struct settling *settling, struct ground *ground);

/* Takes all the steps that are left. */
void settle_finish(struct settling *settling, struct ground *ground);

#endif
