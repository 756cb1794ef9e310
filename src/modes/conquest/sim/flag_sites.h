/* Flags and bases for a map that has none. Stored replays depend on them, so they never change. */
#ifndef MODES_CONQUEST_SIM_FLAG_SITES_H
#define MODES_CONQUEST_SIM_FLAG_SITES_H

#include "landscape/map.h"

/*
 * Chooses the bases and three or five flags, from left to right. They lie in pairs, each as far
 * from one base as its twin is from the other. `count` is 0 to let the seed say. Returns how many.
 */
int flag_sites_choose(const struct ground *ground, uint32_t seed, int count, int radius,
                      struct flag_site flags[MAX_FLAGS], struct spot bases[SIDES]);

#endif
