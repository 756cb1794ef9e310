/* What a computer player knows of a battle: the members of struct mode_ai that have these names. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_TACTICS_H
#define MODES_EXPEDITION_SIM_BATTLE_TACTICS_H

#include "ai/mode_ai.h"

struct task battle_task(const struct match *match, int slot);
int battle_danger(const struct match *match, struct point at);

#endif
