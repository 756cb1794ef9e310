/* The steps in which loose ground falls, slides and creeps. settle.h takes them until it rests. */
#ifndef GROUND_STEPPER_H
#define GROUND_STEPPER_H

#include "ground/path.h"

enum { MOVE_KINDS = 5 };

/* A plain value, but a large one. stepper_begin() sets all that is needed. */
struct stepper {
    const struct vector_path *path;
    struct rows woken; /* the rows that have been awake at any time since stepper_begin() */
    int mobile; /* how many blocks held a mobile cell in the last step, or were rolled into */
    uint32_t seed;
    uint64_t filled[PLANE_WORDS + MOST_LANES]; /* a plane of the cells that hold a solid */

    /* The other members are private. A block is known by the index of its first word. */
    int step, list_length;

    uint64_t woken_rows[NEXT_STRIP];   /* by row of a strip: all ones once it has been woken */
    uint64_t stirred_rows[NEXT_STRIP]; /* by row of a strip: all ones once a cell was mobile */

    uint64_t gates[2 * (PLANE_WORDS + MOST_LANES)]; /* by block: gates tried, and gates shut */
    bool listed[PLANE_WORDS + MOST_LANES];
    uint16_t list[PLANE_WORDS]; /* the blocks that may hold a mobile cell */
    uint64_t moves[MOVE_KINDS * (PLANE_WORDS + MOST_LANES)]; /* by place in `list` */
    uint16_t drops[PLANE_WORDS];  /* the places in `list` of blocks with a fall or a slide */
    uint16_t creeps[PLANE_WORDS]; /* the places in `list` of blocks with a creep */
    uint16_t wet_blocks[3 * PLANE_WORDS]; /* where the last step moved ground near liquid */
    int wet_count;
};

/* Takes over the rows that are awake, and leaves the ground with none. */
void stepper_begin(struct stepper *stepper, struct ground *ground, uint32_t seed,
                   const struct vector_path *path);

/* Takes the step with this number, and returns how many cells moved. At rest it costs nothing. */
int stepper_step(struct stepper *stepper, struct ground *ground, int step);

/* Takes in a change made to the ground between two steps, which must have woken its rows. */
void stepper_take_changes(struct stepper *stepper, struct ground *ground);

#endif
