/* Where tanks start a round. */
#ifndef LANDSCAPE_SPAWN_H
#define LANDSCAPE_SPAWN_H

#include "ground/ground.h"

enum { MOST_SPAWNS = 6, SPAWN_HEADROOM = 16 /* rows of open air over a safe start */ };

/* Chooses `count` columns for tanks to start in, from the ground as it stands. */
void spawn_points(const struct ground *ground, uint32_t map_seed, int count, int columns[]);

/*
 * Chooses `count` columns for tanks to start in, from left to right and well apart: by at least
 * half of the map's width divided by `count`. They keep back from drops and liquids as far as the
 * ground allows.
 */
void spawn_points_apart(const struct ground *ground, uint32_t map_seed, int count, int columns[]);

/*
 * Chooses `count` places from left to right, each on dry ground and all in the roomiest open space,
 * be that the sky or a cave. They are as far apart as that space allows. `rows` gets the row of the
 * ground at each. Returns false if there is no room for them all.
 */
bool spawn_points_safe(const struct ground *ground, uint32_t map_seed, int count, int columns[],
                       int rows[]);

#endif
