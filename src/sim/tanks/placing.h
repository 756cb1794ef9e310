/* Standing a new tank on the field. */
#ifndef SIM_TANKS_PLACING_H
#define SIM_TANKS_PLACING_H

#include "sim/match.h"

/* Stands a whole new tank for a player exactly at a spot. */
void place_tank(struct match *match, int slot, struct spot spot);

/*
 * Stands a new tank for a player at the place nearest to a spot where it is dry, apart from other
 * tanks, and able to drive away.
 */
void place_tank_near(struct match *match, int slot, struct spot spot);

#endif
