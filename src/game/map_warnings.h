/* What whoever opens a map is told, as sentences for a player, with no JSON path. */
#ifndef GAME_MAP_WARNINGS_H
#define GAME_MAP_WARNINGS_H

#include "format/problems.h"
#include "landscape/map.h"

/* Adds `doubt`, a sentence about how a map's picture was read, to the warnings. It may be NULL. */
void map_warn_of_picture(const char *doubt, struct problems *warnings);

/*
 * Warns if much of a map falls before it comes to rest as the ground `rested`, or if tanks would
 * start badly on that ground.
 */
void map_warn(const struct map *map, const struct ground *rested, struct problems *warnings);

#endif
