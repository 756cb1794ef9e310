/* The steps in which loose ground falls, slides and creeps. settle.h takes them until it rests. */
#ifndef GROUND_STEPPER_H
#define GROUND_STEPPER_H

#include "ground/ground.h"

/* The cells of one word for which each move is possible; once they have chosen, that ask for it. */
struct moves {
    uint64_t fall, slide_left, slide_right, creep_left, creep_right;
};

/* A plain value, but a large one. stepper_begin() sets all that is needed. */
struct stepper {
    struct rows woken; /* at any time since it began */

    /* The rest is its own. */
    uint32_t seed;
    int step, moved, mobile;
    bool stirred[GRID_HEIGHT];    /* the row has held a mobile cell */
    uint64_t filled[PLANE_WORDS]; /* the ground's three planes, or-ed */
    bool listed[PLANE_WORDS];
    int list_length;
    uint16_t list[PLANE_WORDS];                       /* the words that may hold a mobile cell */
    struct moves moves[PLANE_WORDS];                  /* for each of them */
    uint16_t drops[PLANE_WORDS], creeps[PLANE_WORDS]; /* places in the list */
};

/* Takes over the rows that are awake, and leaves the ground with none. */
void stepper_begin(struct stepper *stepper, struct ground *ground, uint32_t seed);

/* Takes the step with this number, and returns how many cells moved. At rest it costs nothing. */
int stepper_step(struct stepper *stepper, struct ground *ground, int step);

/*
 * Runs of words, all in the grid, that cover every cell that was mobile as the last step began.
 * There are none if no cell was. A cell moves at most one column aside and one row down. How many
 * other words the runs cover, and their order, vary with the processor: no result may depend on it.
 */
int stepper_run_count(const struct stepper *stepper);
struct word_run stepper_run(const struct stepper *stepper, int index);

/*
 * Must be called for each word of the grid that something else has changed between two steps. It
 * takes over any rows that are awake. Adding rock needs none; any other change must have woken its
 * own row and the one above.
 */
void stepper_note_change(struct stepper *stepper, struct ground *ground, int word);

#endif
