/* Mines: missiles that lie on the field from one turn to another. */
#ifndef SIM_SHOTS_MINE_H
#define SIM_SHOTS_MINE_H

#include "sim/turn.h"

/* Ages each mine at the start of a turn, and sets off those that are tripped or due. */
void mines_tick(struct turn *turn, struct match *match);

/*
 * Sets off, in the current wave, each mine within reach of a blast of the wave before, whose
 * detonations begin at the index `first_detonation`.
 */
void mines_shake(struct turn *turn, struct match *match, int first_detonation);

/* Puts the mines that a wave laid on the field, while there is room. */
void mines_lay(struct turn *turn, struct match *match);

/* Drops each mine onto the ground below it. */
void mines_reseat(struct match *match);

#endif
