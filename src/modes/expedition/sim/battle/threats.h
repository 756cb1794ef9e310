/* Attacks that are shown on the field a turn before they are made. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_THREATS_H
#define MODES_EXPEDITION_SIM_BATTLE_THREATS_H

#include "modes/expedition/sim/state.h"

static inline const struct attack *threat_attack(const struct match *match,
                                                 const struct threat *threat)
{
    return &battle_rules(match->setup.rules)->attacks[threat->attack];
}

/* Fills `columns` with the marks of a threat that lie on the map, and returns how many. */
int threat_columns(const struct match *match, const struct threat *threat, int columns[MAX_MARKS]);

/* Shows an attack, unless the list is full. */
void threats_add(struct match *match, struct threat threat);
/* Marks an attack about a victim who is taken to be `at`, or anywhere if it is not aimed. `by` may
 * be NOBODY. */
void threats_mark(struct match *match, int attack, int by, int victim, struct point at);
/* Marks the attack that comes by itself in this battle, if one is due. */
void threats_mark_hazard(struct match *match);
/* Cancels the attacks of each enemy that has been buried or destroyed, or is changing. */
void threats_drop_foiled(struct match *match);
/* Launches the attacks that are shown. */
void threats_strike(struct turn *turn, struct match *match);
/* Whether a point lies within any mark. */
bool threats_cover(const struct match *match, struct point at);

#endif
