/*
 * The ground's inner loops are written once, in paths/, and compiled for each width of vector. A
 * path is one such compilation. All paths give the same results.
 */
#ifndef GROUND_PATH_H
#define GROUND_PATH_H

#include "ground/ground.h"

enum { MOST_LANES = 8 };

struct flow;
struct stepper;

struct vector_path {
    const char *name;
    int lanes; /* words in a vector, and so rows in a block */

    /* Takes one step of the stepper, and returns how many cells moved. */
    int (*step)(struct stepper *stepper, struct ground *ground);

    /* Tells each liquid's stream where the last step has put ground into the liquid. */
    void (*find_covered)(struct stepper *stepper, const struct ground *ground, struct flow *flow);

    /* Tells each stream where the last step may have set liquid moving. Displace first. */
    void (*find_due)(struct stepper *stepper, const struct ground *ground, struct flow *flow);

    /* Copies each cell from row `top` down that has all 4 neighbours, or with `corners` all 8. */
    void (*wear)(uint64_t *to, const uint64_t *from, int top, bool corners);

    /* Adds to `held` all `rock` within `steps` steps through rock. No rock is above row `top`. */
    void (*grow_back)(uint64_t *held, const uint64_t *rock, int top, int steps);
};

#if defined __x86_64__ && defined __GNUC__
#define VECTOR_PATHS_X86
extern const struct vector_path avx2_path, avx512_path;
#endif
extern const struct vector_path scalar_path;

/* The paths that this processor can take, widest first. Returns NULL past the last. */
const struct vector_path *vector_path_at(int index);

/* Does what ground_anchor() does, on a chosen path. */
int ground_anchor_on(struct ground *ground, const struct vector_path *path);

#endif
