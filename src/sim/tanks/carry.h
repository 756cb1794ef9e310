/* Tanks that move against their will: thrown by a blast, or riding on ground that gives way. */
#ifndef SIM_TANKS_CARRY_H
#define SIM_TANKS_CARRY_H

#include "sim/turn.h"

/* Sets off the tanks that have been pushed. Returns whether there are any. */
bool carry_begin_throws(struct turn *turn, const struct match *match);

/* Moves the thrown tanks by one tick. Returns false once all have landed. */
bool carry_throw(struct turn *turn, struct match *match);

/* After a step of settling, moves each tank that has lost its footing. Returns whether any did. */
bool carry_ride(struct match *match);

#endif
