/* The steps in which water and lava flow. docs/liquids.md has the rules. */
#ifndef GROUND_FLOW_H
#define GROUND_FLOW_H

#include "ground/stepper.h"

enum {
    FLOW_CYCLE = 8, /* liquid that has been still for so many steps is at rest */
    FLOW_SHIFT = 6, /* the most cells that a run moves along its row */
    FLOW_QUENCH_RADIUS = 6,
};

/* What may have to move. Looking only there gives the same result as looking everywhere. */
struct flow {
    bool disturbed[LIQUIDS][GRID_HEIGHT]; /* the row, or the one below, has changed */
    bool restless[LIQUIDS];               /* some row is disturbed */
    bool uneven[LIQUIDS];                 /* something has changed since it was last levelled */
    struct rows covered;                  /* ground may have entered the row */
};

void flow_begin(struct flow *flow);

/* Follows the stepper's step of this number. Returns how many cells moved or turned to rock. */
int flow_step(struct flow *flow, struct ground *ground, struct stepper *stepper, int step);

#endif
