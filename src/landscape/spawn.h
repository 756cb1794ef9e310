/* Where tanks start a round. */
#ifndef LANDSCAPE_SPAWN_H
#define LANDSCAPE_SPAWN_H

#include "ground/ground.h"

/* Chooses `count` columns from the ground as it stands. */
void spawn_points(const struct ground *ground, uint32_t map_seed, int count, int columns[]);

#endif
