/* The slots of the player's tank, with the upgrades in them. */
#ifndef MODES_EXPEDITION_ROUTE_BUILD_PANEL_H
#define MODES_EXPEDITION_ROUTE_BUILD_PANEL_H

#include "canvas/canvas.h"
#include "sim/match.h"

/*
 * Draws the slots at the side of `area` if that is wide, and otherwise along its foot. Those that
 * combine with the upgrade `weighed`, which may be -1, stand out. Returns the rest of the area,
 * which under rules with no slots is all of it.
 */
struct rect build_panel_draw(struct canvas *canvas, struct rect area, const struct match *match,
                             int weighed);

#endif
