/* Flags, which stand on the ground and go down with it. */
#ifndef SIM_FIELD_FLAG_H
#define SIM_FIELD_FLAG_H

#include "sim/match.h"

enum {
    FLAG_HEIGHT = 14,  /* in cells; ground or liquid at a flag's top blocks the flag */
    FLAG_TAKEN = 1200, /* side 0 owns a flag at this `capture`, and side 1 at minus this */
};

/* The words in files for the assets of flags, and then NULL. */
extern const char *const asset_names[ASSETS + 1];

/* Adds a flag that nobody owns to the match. */
void flag_plant(struct match *match, const struct flag_site *site);

/* Lets each flag fall onto the resting ground, and notes which flags are blocked. */
void flags_rest(struct match *match);

/* Lets each flag that stands in a liquid rise by at most `cells`. From then on it floats. */
void flags_float(struct match *match, int cells);

/* Whether a tank at `at` is within a flag's radius. */
bool flag_reaches(const struct flag *flag, struct point at);

/* Whether a side owns a flag, and the flag is not blocked. */
static inline bool flag_counts_for(const struct flag *flag, int side)
{
    return flag->owner == side && !flag->blocked;
}

/* How many tanks of a side are at a flag, to take it or to keep it. */
int flag_tanks(const struct match *match, const struct flag *flag, int side);

#endif
