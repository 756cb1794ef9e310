/* What each liquid does to tanks, one row each. */
#ifndef SIM_TANKS_HAZARD_H
#define SIM_TANKS_HAZARD_H

#include "sim/event.h"
#include "sim/match.h"

struct hazard {
    /* It harms at a touch, as lava and fire do; otherwise it drowns a tank that is under it. */
    bool burns;

    bool cushions;         /* the rules' blast_cut and fall_cut apply in it */
    enum trait trait;      /* the tank's trait that scales the harm */
    enum event_kind event; /* the kind of event that reports the harm */
    const char *warning;   /* tells a map's maker that a place lies in it; marked for translation */
};

/* The row of a liquid. For any other material it gives a row of zeroes. */
const struct hazard *hazard_of(enum material material);

/* The HP that a liquid takes from a tank in a turn, before the tank's traits. */
int hazard_base_harm(const struct rules *rules, enum material liquid);

/* The HP that a liquid takes from one tank in a turn. It is below 0 if the liquid heals it. */
int hazard_harm(const struct match *match, int tank, enum material liquid);

#endif
