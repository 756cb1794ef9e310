/* Where the tanks on a site go after the enemy has fired. Stored runs depend on every choice. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_GAIT_H
#define MODES_EXPEDITION_SIM_BATTLE_GAIT_H

#include "sim/turn.h"

/* Moves an enemy as its gait says, or the convoy toward the flag. No move that harms is taken. */
void gait_move(struct turn *turn, struct match *match, int slot);

#endif
