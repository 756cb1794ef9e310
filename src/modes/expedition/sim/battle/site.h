/* Sites: the ground of a battle as data, and the places on it at which things begin. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_SITE_H
#define MODES_EXPEDITION_SIM_BATTLE_SITE_H

#include "modes/expedition/sim/battle/content.h"

enum { MAX_POSTS = MAX_PLOTS * MAX_HOLDINGS };

/* The places of one role on a built site, from the side on which the site's plots begin. */
struct posts {
    int count;
    struct spot at[MAX_POSTS];
};

/* A site as one seed builds it. */
struct built_site {
    struct layout layout;
    struct posts posts[ROLES];
};

/* The structures that a word of a site stands for in a region. Returns how many, or 0 for none. */
int site_structures(const struct rules *rules, const struct theatre *theatre, const char *word,
                    int structures[MAX_POOL_SIZE]);

/* Chooses a site's structures from a region's, and works out where everything stands. */
void site_lay_out(struct built_site *built, const struct rules *rules,
                  const struct theatre *theatre, const struct site *site, uint32_t seed);

/* Makes the ground of a site that has been laid out, and brings it to rest. */
void site_make_ground(const struct built_site *built, const struct rules *rules,
                      const struct theatre *theatre, struct ground *ground);

#endif
