/* What one blast would bring down or let out, where that would go, and what it would do to a tank.
 */
#ifndef SIM_SUPPORTS_COLLAPSE_H
#define SIM_SUPPORTS_COLLAPSE_H

#include "sim/match.h"
#include "sim/supports/miniature.h"

/* An explosive is an object that explodes when it is destroyed, such as a barrel. */
struct explosive {
    int damage, reach; /* of its blast: in HP at the centre, and in units */
    int radius;        /* of its crater, in cells */
};

/* The greatest blast and the greatest crater among a hook's actions. */
struct explosive explosive_of_hook(const struct rules *rules, struct hook hook);

/* The explosion of one of match.tanks. It is all zeroes for any but a living explosive. */
struct explosive explosive_of(const struct match *match, int tank);

struct collapse {
    struct spot at;     /* the middle of the blast that begins it */
    int radius;         /* of that blast's crater, in cells */
    int solid, liquid;  /* the cells of each that move */
    enum material load; /* what most of that is, but a liquid if there is much; EMPTY for nothing */
    unsigned explosives; /* a bit for each of match.tanks that it sets off */
    struct shift shift;
};

static inline int collapse_cells(const struct collapse *collapse)
{
    return collapse->solid + collapse->liquid;
}

/* About how many HP a collapse takes from one tank, leaving out the blast that begins it. */
struct peril {
    int blast; /* of explosives */
    int fall;
    int burial; /* with crushing */
    int liquid; /* in each turn that the tank then stays in one */
};

static inline int peril_harm(const struct peril *peril)
{
    return peril->blast + peril->fall + peril->burial + peril->liquid;
}

/* Where collapses are worked out, for one state of one match. Too large for the stack. */
struct collapse_site {
    struct miniature miniature;
    struct ground blasted;
};

/* Readies a site for a match. The match must be the same in every later call with this site. */
void collapse_site_make(struct collapse_site *site, const struct match *match);

/*
 * Works out what follows from a crater of `radius` cells at `at`. Explosives that the blast or the
 * collapse destroys go off, and what their craters bring down is a part of it.
 */
void collapse_foresee(struct collapse_site *site, const struct match *match, struct spot at,
                      int radius, struct collapse *collapse);

/* What a collapse would do to one of match.tanks, if that tank stood at `at`. */
struct peril collapse_peril(const struct collapse_site *site, const struct match *match,
                            const struct collapse *collapse, int tank, struct point at);

#endif
