/* One region of an expedition's route, as a map of its stops and the ways between them. */
#ifndef MODES_EXPEDITION_ROUTE_MAP_H
#define MODES_EXPEDITION_ROUTE_MAP_H

#include "canvas/canvas.h"
#include "modes/expedition/sim/stops.h"

enum { ROUTE_MAP_ROWS = 2 * STOP_ROWS - 1 };

/* The region is that of `chosen`, which is marked. */
void route_map_draw(struct canvas *canvas, struct rect area, const struct match *match,
                    const struct stop *chosen);
/* Where a stop is drawn in that area. */
struct rect route_map_place(struct rect area, const struct match *match, int step, int row);
/* Whether a stop can still be come to. */
bool route_map_is_ahead(const struct match *match, int step, int row);

#endif
