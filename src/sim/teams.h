/* The teams of a match. Each is known by its first slot, and they take turns in that order. */
#ifndef SIM_TEAMS_H
#define SIM_TEAMS_H

#include "sim/match.h"

/* The lowest slot in the team of `slot`. */
int teams_first_slot(const struct match *match, int slot);

/* Fills `firsts` with the first slot of each team, and returns how many teams there are. */
int teams_list(const struct match *match, int firsts[MAX_PLAYERS]);

/*
 * The first living member of the team whose first slot is `first`, looking from the slot `from`
 * upward and wrapping round. NOBODY if all are dead.
 */
int teams_living_member(const struct match *match, int first, int from);

#endif
