/* A road across any ground. Stored replays depend on it, so it must never change. */
#ifndef LANDSCAPE_ROAD_H
#define LANDSCAPE_ROAD_H

#include "landscape/landscape.h"

/* Lays causeways over liquids, decks over gaps, and ramps against cliffs, so that any tank can
 * drive across. */
void road_lay(struct ground *ground);

#endif
