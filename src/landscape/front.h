/* Points and bases for a map that has none, and a way between them. This must never change. */
#ifndef LANDSCAPE_FRONT_H
#define LANDSCAPE_FRONT_H

#include "landscape/map.h"

/* Lays causeways over liquids, decks over gaps, and ramps against cliffs, so that any tank can
 * drive across. */
void front_lay_road(struct ground *ground);

/*
 * Chooses the bases and three or five points, from left to right. They lie in pairs, each as far
 * from one base as its twin is from the other. `count` is 0 to let the seed say. Returns how many.
 */
int front_choose(const struct ground *ground, uint32_t seed, int count, int radius,
                 struct map_point points[MAX_POINTS], struct spot bases[SIDES]);

#endif
