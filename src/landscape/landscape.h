/* Landscapes: a seed in, ground out. A released one is frozen; a change is a new edition. */
#ifndef LANDSCAPE_LANDSCAPE_H
#define LANDSCAPE_LANDSCAPE_H

#include "base/edition.h"
#include "ground/settle.h"

/* What is behind the ground. Only the view reads it. */
enum sky {
    SKY_DUSK,
    SKY_AMBER,
    SKY_ROSE,
    SKY_DAWN,
    SKY_RAIN,
    SKY_EMBER,
    SKY_NIGHT,
    SKY_CHALK,
    SKY_MIST,
    SKY_LAMP,
    SKY_SMOG,
    SKIES
};
/* As files name them. The list ends with NULL. */
extern const char *const sky_names[];

struct layout;
struct relief;
struct structures;

struct landscape {
    const char *name, *id; /* `name` is for people, `id` for files: see base/edition.h */
    const char *blurb;     /* one line, for menus */
    enum sky sky;
    bool stilled; /* soil that is left able to creep, once the map has settled, becomes scree */
    /* Makes the raw map, whatever `ground` held. NULL in a landscape of structures. */
    void (*paint)(struct ground *ground, uint32_t seed);
    const struct relief *relief; /* of a landscape of structures, and else NULL */
};

/* Lists the newest edition of each landscape, from peaks at index 0. NULL past the last. */
const struct landscape *landscape_at(int index);
/* The landscape that a name means, or NULL. */
const struct landscape *landscape_find(const char *name, enum name_origin origin);

/* The landscape that a seed picks, where neither the player nor the rule set names one. */
const struct landscape *landscape_pick(uint32_t seed);

/* Makes the raw map, whatever `ground` held. Only a landscape with a relief reads `structures`. */
void landscape_paint(const struct landscape *landscape, const struct structures *structures,
                     struct ground *ground, uint32_t seed);

/* How a raw map came to rest. */
struct coming_to_rest {
    int steps;
    bool forced; /* it was ended by SETTLE_MAX_STEPS */
    bool flowed; /* some liquid moved */
};

struct coming_to_rest landscape_settle(struct ground *ground, uint32_t seed);

/* Paints a landscape, lets fall what hangs by at most `neck` cells, and settles it. */
void landscape_build(const struct landscape *landscape, const struct structures *structures,
                     struct ground *ground, uint32_t seed, int neck);

/* Paints a layout, lets fall what hangs by at most `neck` cells, and brings the ground to rest. */
void landscape_build_layout(const struct relief *relief, const struct layout *layout,
                            struct ground *ground, int neck);

/*
 * The row from which something that is dropped onto the field falls: 0, or one under the roof of a
 * landscape that has a roof. `landscape` may be NULL.
 */
int landscape_drop_row(const struct landscape *landscape);

#endif
