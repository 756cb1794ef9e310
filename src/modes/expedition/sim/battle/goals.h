/* The optional goal of a battle on a site. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_GOALS_H
#define MODES_EXPEDITION_SIM_BATTLE_GOALS_H

#include "modes/expedition/sim/state.h"

/* The optional goal of the battle in progress, or NULL. */
const struct battle_goal *goals_current(const struct match *match);
/* Counts what a turn that has come to rest did for the goal. */
void goals_count(struct turn *turn, struct match *match);
/* Whether there is a goal, and it would be met if the battle ended now. */
bool goals_are_met(const struct match *match);
/* Whether the optional goal can no longer be met: its count is passed, or its object is gone. */
bool goals_are_lost(const struct match *match);

#endif
