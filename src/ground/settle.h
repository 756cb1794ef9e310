/* Settling: loose ground falls, slides and creeps, a step at a time, until it rests. */
#ifndef GROUND_SETTLE_H
#define GROUND_SETTLE_H

#include "ground/ground.h"

enum { SETTLE_MAX_STEPS = 12000 };

/* The cells of one word for which each move is possible; once they have chosen, that ask for it. */
struct moves {
    uint64_t fall, slide_left, slide_right, creep_left, creep_right;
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
    struct rows woken;            /* at any time in this settling */
    bool stirred[GRID_HEIGHT];    /* the row has held a mobile cell */
    uint64_t filled[PLANE_WORDS]; /* the ground's three planes, or-ed */
    bool listed[PLANE_WORDS];
    int list_length;
    uint16_t list[PLANE_WORDS];                       /* the words that may hold a mobile cell */
    struct moves moves[PLANE_WORDS];                  /* for each of them */
    uint16_t drops[PLANE_WORDS], creeps[PLANE_WORDS]; /* places in the list */
};

/* Takes over the rows that are awake, and leaves the ground with none. */
void settle_begin(struct settling *settling, struct ground *ground, uint32_t seed);

/* Takes one step. Returns false if that step ended the settling. */
bool settle_step(struct settling *settling, struct ground *ground);

/* Takes all the steps that are left. */
void settle_finish(struct settling *settling, struct ground *ground);

#endif
