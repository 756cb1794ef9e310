/* Settling: loose ground falls, slides and creeps, a step at a time, until it rests. */
#ifndef SIM_SETTLE_H
#define SIM_SETTLE_H

#include "sim/ground.h"

enum { SETTLE_MAX_STEPS = 12000 };

/* One settling. Nothing else may change the ground until it has ended. */
struct settling {
    uint32_t seed;
    int steps;     /* taken so far */
    bool forced;   /* it was ended by SETTLE_MAX_STEPS */
    int64_t moved; /* cell moves so far */
};

void settle_begin(struct settling *settling, struct ground *ground, uint32_t seed);

/* Takes one step. Returns false if that step ended the settling. */
bool settle_step(struct settling *settling, struct ground *ground);

#endif
