/* What a computer player knows of a battle. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_TACTICS_H
#define MODES_EXPEDITION_SIM_BATTLE_TACTICS_H

#include "ai/mode_ai.h"

/* The mode's `task`. */
struct task battle_task(const struct match *match, int slot);
/* The mode's `danger`. On a site there is none, since only the leaf "dodge" reads the marks. */
int battle_danger(const struct match *match, struct point at);
/* The mode's `decide` during a battle: it gives the command of the enemy's turn on a site. */
const char *battle_decide(struct ai_context *context);

#endif
