/* Who stands against the player in a battle. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_FOES_H
#define MODES_EXPEDITION_SIM_BATTLE_FOES_H

#include "modes/expedition/sim/stops.h"

/* The enemy, or the convoy, that stands in a slot other than the player's in a stop's battle. */
const struct enemy *stop_enemy(const struct rules *rules, const struct stop *stop, int slot);
/* The start of the name of the enemy in a slot if `half` is 0, and the end of it if `half` is 1. */
const char *stop_enemy_name(const struct rules *rules, const struct stop *stop, int slot, int half);

/* The player's turns after which the current battle is broken off. */
int stop_turn_limit(const struct match *match);

#endif
