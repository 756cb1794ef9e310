/* The steps in which liquids flow. docs/ground.md has the rules. */
#ifndef GROUND_FLOW_FLOW_H
#define GROUND_FLOW_FLOW_H

#include "ground/flow/stream.h"
#include "ground/stepper.h"

enum {
    FLOW_CYCLE = 8,         /* steps that liquids must be still for; every period divides it */
    FLOW_QUENCH_RADIUS = 6, /* cells round a quenched cell that harden with it */
};

/* What the liquids of one settling remember between steps. flow_begin() sets all that is needed. */
struct flow {
    struct stream streams[LIQUIDS]; /* by layer */
    struct rows unquenched;         /* rows in which a liquid may have come to touch another */
    struct rows unfired;            /* rows that have changed since fire last looked at them */
    uint64_t wet[PLANE_WORDS + MOST_LANES]; /* a plane of the cells that hold any liquid */
};

void flow_begin(struct flow *flow, const struct ground *ground);

/* Follows the stepper's step of this number. Returns how many cells moved, hardened or caught. */
int flow_step(struct flow *flow, struct ground *ground, struct stepper *stepper, int step);

#endif
