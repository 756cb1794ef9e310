/* The teams of a match. Each is known by its first slot, and they take turns in that order. */
#ifndef SIM_TEAMS_H
#define SIM_TEAMS_H

#include "sim/match.h"

int teams_first_slot(const struct match *match, int slot);

/* Fills `firsts` with the first slot of each team, and returns how many teams there are. */
int teams_list(const struct match *match, int firsts[MAX_PLAYERS]);

/* A team's first living member, going up from the slot `from` and wrapping, or NOBODY. */
int teams_living_member(const struct match *match, int first, int from);

#endif
