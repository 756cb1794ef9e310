/* The objects that the rules put on the field: at the start of a round, and now and then in it. */
#ifndef SIM_DROPS_H
#define SIM_DROPS_H

#include "sim/turn.h"

/* Both need the tanks to stand where they will. */
void drops_begin_round(struct match *match);
void drops_take_turn(struct turn *turn, struct match *match);

#endif
