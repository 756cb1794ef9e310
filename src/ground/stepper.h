/* The steps in which loose ground falls, slides and creeps. settle.h takes them until it rests. */
#ifndef GROUND_STEPPER_H
#define GROUND_STEPPER_H

#include "ground/ground.h"

enum { MOST_LANES = 8, MOVE_KINDS = 5 };

struct stepper;
struct stream;

/* The steps as compiled for one width of vector. A block is `lanes` rows of one strip. */
struct stepper_path {
    const char *name;
    int lanes;
    int (*step)(struct stepper *stepper, struct ground *ground);

    /* Tells each liquid's stream where the last step has put ground into the liquid. */
    void (*find_covered)(struct stepper *stepper, const struct ground *ground,
                         struct stream *streams);

    /* Once that liquid is displaced, tells each stream where the step may have set it moving. */
    void (*find_due)(struct stepper *stepper, const struct ground *ground, struct stream *streams);

    /* Copies, from row `top` down, the cells that have all 4 neighbours, or with `corners` all 8. */
    void (*wear)(uint64_t *to, const uint64_t *from, int top, bool corners);

    /* Adds to `held` all `rock` within `steps` steps of it, through rock. None is above row `top`. */
    void (*grow_back)(uint64_t *held, const uint64_t *rock, int top, int steps);
};

/* The paths that this processor can take, widest first. Returns NULL past the last. */
const struct stepper_path *stepper_path_at(int index);

/* Does what ground_anchor() does, on a chosen path. */
int ground_anchor_on(struct ground *ground, const struct stepper_path *path);

/* A plain value, but a large one. stepper_begin() sets all that is needed. */
struct stepper {
    const struct stepper_path *path;
    struct rows woken; /* the rows that have been awake at any time since stepper_begin() */
    int mobile; /* how many blocks held a mobile cell as the last step began */
    uint64_t filled[PLANE_WORDS + MOST_LANES]; /* a plane of the cells that hold a solid */

    /* The other members are private. A block is known by the index of its first word. */
    uint32_t seed;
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
                   const struct stepper_path *path);

/* Takes the step with this number, and returns how many cells moved. At rest it costs nothing. */
int stepper_step(struct stepper *stepper, struct ground *ground, int step);

/* Takes in a change made to the ground between two steps, which must have woken its rows. */
void stepper_take_changes(struct stepper *stepper, struct ground *ground);

#endif
