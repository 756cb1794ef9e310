/*
 * Settling: loose ground and liquids move, a step at a time, until they rest.
 *
 * In each step the stepper moves every loose cell that can move, and then the flow moves the
 * liquids. Dry ground is at rest after one step in which nothing could move. Wet ground must be
 * still for FLOW_CYCLE steps, because a liquid does not flow or level in every step. Liquid that
 * has moved may have hardened, or left a crust hanging, and loose ground may have slid from under
 * timber. So the ground is then anchored again, and the settling goes on if anything crumbled.
 * docs/ground.md has the rules.
 */
#ifndef GROUND_SETTLE_H
#define GROUND_SETTLE_H

#include "ground/flow/flow.h"

enum { SETTLE_MAX_STEPS = 12000 };

/*
 * One settling. Nothing else may change the ground until it has ended. It is a plain value, but a
 * large one; settle_begin() sets all that is needed, so one can be used again.
 */
struct settling {
    uint32_t seed;
    int steps;             /* taken so far */
    bool forced;           /* SETTLE_MAX_STEPS ended the settling */
    bool had_crust_bearer; /* a liquid that bears a crust was on the map at the start */
    int64_t moved;         /* cell moves so far */
    int flowed;            /* moves of liquid so far */
    int still;             /* steps since anything could move */
    struct flow flow;
    struct stepper stepper;
};

/* Takes over the rows that are awake, and leaves the ground with none. */
void settle_begin(struct settling *settling, struct ground *ground, uint32_t seed);

/* Begins on a chosen path, where settle_begin() takes the widest. All give the same result. */
void settle_begin_on(struct settling *settling, struct ground *ground, uint32_t seed,
                     const struct vector_path *path);

/* Takes one step. Returns false if that step ended the settling. */
bool settle_step(struct settling *settling, struct ground *ground);

/* Takes all the steps that are left. */
void settle_finish(struct settling *settling, struct ground *ground);

#endif
