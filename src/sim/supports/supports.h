/*
 * Supports: the stems, props, necks, dams, walls and roofs that one shell would cut through, and
 * the explosives beside them. They are found from the ground alone, so any map has them.
 *
 * A crater is tried at each thin place and at each explosive; such a trial is a cut. Neighbouring
 * cuts that let the same load go the same way make one support. A dam that withstands a plain shell
 * is tried again with a heavy cut. The rules never read any of this: it is what the screen marks,
 * and what the computer players weigh.
 */
#ifndef SIM_SUPPORTS_SUPPORTS_H
#define SIM_SUPPORTS_SUPPORTS_H

#include "sim/supports/collapse.h"

enum {
    MAX_SUPPORTS = 48,
    MAX_CUTS = 320,        /* on a map that has more, those farthest from any player are left out */
    CUT_RADIUS = 28,       /* cells: the crater of a plain shell */
    HEAVY_CUT_RADIUS = 48, /* cells: stands for two shells, or a heavier weapon */
    NO_SUPPORT = -1,
};

struct cut {
    struct spot at;
    int radius;  /* of its crater, in cells */
    int reach;   /* in cells: a crater of that radius does about the same anywhere within it */
    bool alight; /* timber burns so near that fire may make the cut within two turns */
    int support; /* that it breaks, or NO_SUPPORT if too little moves */
    struct peril perils[MAX_PLAYERS]; /* to each player's tank, where that stands */
};

/* Too large for the stack. Every call must be given the match that the search began with. */
struct supports {
    int count;
    struct collapse list[MAX_SUPPORTS]; /* for each support, the greatest collapse of its cuts */
    int cut_count, tried;               /* only the first `tried` cuts have been worked out */
    struct cut cuts[MAX_CUTS];          /* the nearest to a player's tank come first */
    struct collapse_site site;
};

/* Begins a search, with no support found yet. */
void supports_begin(struct supports *supports, const struct match *match);

/* Tries one more cut, in a millisecond or so. Returns false if none was left. */
bool supports_advance(struct supports *supports, const struct match *match);

/* Does a whole search. */
void supports_find(struct supports *supports, const struct match *match);

/* The work of the search so far, in units of about a microsecond. */
static inline int64_t supports_work(const struct supports *supports)
{
    return supports->site.miniature.work;
}

/* Whether fire is about to break a support, with no more shots. */
bool supports_is_alight(const struct supports *supports, int support);

/* What breaking one support would do to one of match.tanks, if that tank stood at `at`. */
struct peril supports_peril(const struct supports *supports, const struct match *match, int support,
                            int tank, struct point at);

/* The support that would do most harm to one of match.tanks at `at`, or NO_SUPPORT if none would.
 */
int supports_worst(const struct supports *supports, const struct match *match, int tank,
                   struct point at);

/* The nearest tried cut that a crater of `radius` cells at `at` would make, or NULL. */
const struct cut *supports_cut_at(const struct supports *supports, struct spot at, int radius);

#endif
