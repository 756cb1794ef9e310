/* Flags, which stand on the ground and go down with it. */
#ifndef SIM_FLAG_H
#define SIM_FLAG_H

#include "sim/match.h"

enum {
    FLAG_HEIGHT = 14,  /* cells: ground or liquid at its top blocks it */
    FLAG_TAKEN = 1200, /* the `capture` at which a side owns it */
};

/* Adds a flag that nobody owns to the match. */
void flag_plant(struct match *match, const struct flag_site *site);

/* Lets each flag fall onto the resting ground, and notes which flags are blocked. */
void flags_rest(struct match *match);

/* Whether a tank at `at` is within a flag's radius. */
bool flag_reaches(const struct flag *flag, struct point at);

static inline bool flag_counts_for(const struct flag *flag, int side)
{
    return flag->owner == side && !flag->blocked;
}

/* How many tanks of a side are at a flag, to take it or to keep it. */
int flag_tanks(const struct match *match, const struct flag *flag, int side);

#endif
