/* The landscapes' painters, and the tools that they share. Changing any of it changes old maps. */
#ifndef SIM_TERRAIN_H
#define SIM_TERRAIN_H

#include "sim/ground.h"

void peaks_paint(struct ground *ground, uint32_t seed);

#endif
