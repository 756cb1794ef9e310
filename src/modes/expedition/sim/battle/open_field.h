/* The field of a battle that has no site: a landscape or a boss's map, with tanks in fixed bands.
 */
#ifndef MODES_EXPEDITION_SIM_BATTLE_OPEN_FIELD_H
#define MODES_EXPEDITION_SIM_BATTLE_OPEN_FIELD_H

#include "modes/expedition/sim/battle/foes.h"

/* Makes the ground, places a tank for each player, and sets any flag and flood. */
void open_field_set(struct match *match, const struct stop *stop, const struct lineup *lineup);

#endif
