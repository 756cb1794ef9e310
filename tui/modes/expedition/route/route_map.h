/* One region of an expedition's route, as a map of its stops and the ways between them. */
#ifndef MODES_EXPEDITION_ROUTE_ROUTE_MAP_H
#define MODES_EXPEDITION_ROUTE_ROUTE_MAP_H

#include "canvas/canvas.h"
#include "modes/expedition/sim/stops.h"

enum { ROUTE_MAP_ROWS = 2 * STOP_ROWS - 1 };

/* Draws the region that has the stop `chosen`, and marks that stop. */
void route_map_draw(struct canvas *canvas, struct rect area, const struct match *match,
                    const struct stop *chosen);
/* Where route_map_draw() draws a stop in `area`. */
struct rect route_map_place(struct rect area, const struct match *match, int step, int row);
/* Whether a stop can still be come to. */
bool route_map_is_ahead(const struct match *match, int step, int row);

/* A long region is drawn a page at a time. Returns how many steps the page that holds `step` has,
 * and puts the first of them in `*first`. */
int route_map_page(const struct match *match, int step, int *first);

#endif
