/* Moving a tank that is not the active one, once a turn's ground has come to rest. */
#ifndef SIM_TANKS_MARCH_H
#define SIM_TANKS_MARCH_H

#include "sim/tanks/trip.h"
#include "sim/turn.h"

/*
 * Takes a player's tank to the end of a trip, and notes the way in the turn for the screen. A mode
 * calls this from its `end_turn`. Nothing on the way harms the tank, and it picks nothing up.
 */
void march_along(struct turn *turn, struct match *match, int slot, const struct trip *trip);

#endif
