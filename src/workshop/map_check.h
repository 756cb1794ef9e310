/* What would spoil play on a map that has no mistake in it. */
#ifndef WORKSHOP_MAP_CHECK_H
#define WORKSHOP_MAP_CHECK_H

#include "format/problems.h"
#include "landscape/map.h"

#include <jansson.h>

/* Reports each at its path. A puzzle's stock and solution are tried too, and may be `mistakes`. */
void map_check(const struct map *map, const json_t *whole, struct problems *warnings,
               struct problems *mistakes);

#endif
