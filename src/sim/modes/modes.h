/* The modes. Each is defined by the file of its name. */
#ifndef SIM_MODES_MODES_H
#define SIM_MODES_MODES_H

#include "sim/mode.h"

/* Teams take turns until one is left. */
extern const struct mode last_standing_mode;
/* Slot 0 takes every turn, with no end of stock or of turns, until one team is left. */
extern const struct mode practice_mode;

/* Slot 0 has the map's number of shots to meet its goal, and must keep itself and its allies alive.
 */
extern const struct mode puzzle_mode;

/* Two sides lose tickets for holding fewer points, and for each tank. */
extern const struct mode conquest_mode;

/* One side has so many tickets to take the points in order, and then the other has. */
extern const struct mode breakthrough_mode;

/* One tank fights its way along a route, a round for each battle, until it is destroyed. */
extern const struct mode expedition_mode;

/* Ignores letter case. Returns NULL if there is no such mode. */
const struct mode *mode_find(const char *name);

#endif
