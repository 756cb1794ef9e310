/* What a battle that has ended does to the run. */
#ifndef MODES_EXPEDITION_SIM_REWARDS_H
#define MODES_EXPEDITION_SIM_REWARDS_H

#include "modes/expedition/sim/stops.h"

/* What winning the battle at a stop gives, apart from its optional goal. It has no title. */
struct encounter_option rewards_of_win(const struct match *match, const struct stop *stop);
/* The gold for the optional goal of the battle at a stop. */
int rewards_of_bonus(const struct match *match, const struct stop *stop);
/* The gold that is taken off the pay of the battle on the field, for the harm to its wards. */
int rewards_docked(const struct match *match, const struct stop *stop);
/* What the one shot of the encounter at a stop gives or costs if it hits, or if it misses. */
struct encounter_option rewards_of_shot(const struct match *match, const struct stop *stop,
                                        bool hit);

/* Scores the battle that has ended, pays for it, and ends the run or goes on. */
void rewards_settle(struct match *match);

#endif
