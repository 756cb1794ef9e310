/* Attacks that are marked on the field a turn before they fall. */
#ifndef MODES_EXPEDITION_SIM_THREATS_H
#define MODES_EXPEDITION_SIM_THREATS_H

#include "modes/expedition/sim/state.h"

/* Marks the next attack of the boss or, if one is due, of the region. */
void threats_mark(struct match *match);
/* A boss that has been buried or destroyed does not make the attack that it marked. */
void threats_drop_foiled(struct match *match);
/* Launches the one that is marked, if any. */
void threats_strike(struct turn *turn, struct match *match);
bool threats_cover(const struct match *match, struct point at);

#endif
