/* Flags and bases for a map that has none. Stored replays depend on them, so they never change. */
#ifndef MODES_CONQUEST_SIM_FLAG_SITES_H
#define MODES_CONQUEST_SIM_FLAG_SITES_H

#include "landscape/structures/layout.h"

/*
 * Chooses the bases and `count` flags, from left to right, and returns how many flags there are.
 * `count` is 3 or 5, or 0 to let the seed say. `radius` is each flag's, in cells. The flags lie in
 * pairs, each as far from one base as its twin is from the other.
 */
int flag_sites_choose(const struct ground *ground, uint32_t seed, int count, int radius,
                      struct flag_site flags[MAX_FLAGS], struct spot bases[SIDES]);

/*
 * Chooses the bases and the flags along the road of a landscape of structures, from left to right:
 * in its yards, and in its tunnels where the yards are too few. `count` is 0 for three flags.
 * Returns how many there are.
 */
int flag_sites_along(const struct layout *layout, int count, int radius,
                     struct flag_site flags[MAX_FLAGS], struct spot bases[SIDES]);

#endif
