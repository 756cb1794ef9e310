/* Flags, which stand on the ground and go down with it. */
#ifndef SIM_FLAG_H
#define SIM_FLAG_H

#include "sim/match.h"

enum {
    FLAG_HEIGHT = 14,  /* cells: ground or liquid at its top blocks it */
    FLAG_TAKEN = 1200, /* the `capture` at which a side owns it */
};

/* Adds one that nobody owns. */
void flag_plant(struct match *match, const struct flag_site *site);

/* Once the ground rests: lets each fall onto it, and notes those that are blocked. */
void flags_rest(struct match *match);

/* Whether a tank here is within a flag's radius. */
bool flag_reaches(const struct flag *flag, struct point at);

static inline bool flag_counts_for(const struct flag *flag, int side)
{
    return flag->owner == side && !flag->blocked;
}

/* How many tanks of a side are there to take or to keep it. */
int flag_tanks(const struct match *match, const struct flag *flag, int side);

#endif
