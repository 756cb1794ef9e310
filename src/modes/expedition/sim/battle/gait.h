/* Where the tanks on a site go after the enemy has fired. Stored runs depend on every choice. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_GAIT_H
#define MODES_EXPEDITION_SIM_BATTLE_GAIT_H

#include "sim/tanks/trip.h"

/* Plans an enemy's move as its gait says, or the convoy's toward the flag. No move harms. */
void gait_plan(const struct match *match, int slot, struct trip *trip);

#endif
