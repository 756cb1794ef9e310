/* Attacks that are marked on the field a turn before they fall. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_THREATS_H
#define MODES_EXPEDITION_SIM_BATTLE_THREATS_H

#include "modes/expedition/sim/state.h"

/* Marks the next attack of the boss or, if one is due, of the region. */
void threats_mark(struct match *match);
/* Cancels the marked attack if the boss that marked it has been buried or destroyed. */
void threats_drop_foiled(struct match *match);
/* Launches the marked attack, if there is one. */
void threats_strike(struct turn *turn, struct match *match);
/* Whether a point lies within any mark of the marked attack. */
bool threats_cover(const struct match *match, struct point at);

#endif
