/* What would spoil play on a map that has no mistake in it. */
#ifndef WORKSHOP_MAP_CHECK_H
#define WORKSHOP_MAP_CHECK_H

#include "format/problems.h"
#include "landscape/map.h"

#include <jansson.h>

/*
 * Adds to `warnings` what would spoil play, each at its JSON path. A puzzle's stock and solution
 * are tried too, and what is wrong with them goes to `mistakes`.
 */
void map_check(const struct map *map, const json_t *whole, struct problems *warnings,
               struct problems *mistakes);

#endif
