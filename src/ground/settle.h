/*
 * Settling: loose ground and liquids move, a step at a time, until they rest.
 *
 * In each step the stepper moves every loose cell that can move, and then the flow moves the
 * liquids. Once the ground's `roll_after` steps have passed since anything crumbled, rolls take the
 * stepper's place. Dry ground is at rest after one step in which nothing could move. Wet or rolling
 * ground must be still for FLOW_CYCLE steps, because it does not move in every step. Liquid that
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
    bool rolled;           /* in the latest step, cells rolled all the way to their rest */
    int64_t moved;         /* cell moves so far */
    int flowed;            /* moves of liquid so far */
    int still;             /* steps since anything could move */
    int crumbled_at;       /* how many steps had been taken when ground last crumbled, or 0 */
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
