/* Landscapes: a seed in, ground out. A released one is frozen; a change is a new edition. */
#ifndef LANDSCAPE_LANDSCAPE_H
#define LANDSCAPE_LANDSCAPE_H

#include "base/edition.h"
#include "ground/settle.h"

/* What is behind the ground. Only the view reads it. */
enum sky { SKY_DUSK, SKY_AMBER, SKY_ROSE, SKY_DAWN, SKY_RAIN, SKY_EMBER, SKY_NIGHT, SKIES };
/* As files name them. The list ends with NULL. */
extern const char *const sky_names[];

struct landscape {
    const char *name, *id; /* `name` is for people, `id` for files: see base/edition.h */
    const char *blurb;     /* one line, for menus */
    /* Makes the raw map, whatever `ground` held. */
    void (*paint)(struct ground *ground, uint32_t seed);
    enum sky sky;
};

/* Lists the newest edition of each landscape, from peaks at index 0. NULL past the last. */
const struct landscape *landscape_at(int index);
/* The landscape that a name means, or NULL. */
const struct landscape *landscape_find(const char *name, enum name_origin origin);

/* The landscape that a seed picks, where neither the player nor the rule set names one. */
const struct landscape *landscape_pick(uint32_t seed);

/* Brings a raw map to rest. `settling` is left as that settling ended. */
void landscape_settle(struct ground *ground, uint32_t seed, struct settling *settling);

/* Paints a landscape, lets fall what hangs by at most `neck` cells, and settles it. */
void landscape_make(const struct landscape *landscape, struct ground *ground, uint32_t seed,
                    int neck);

#endif
