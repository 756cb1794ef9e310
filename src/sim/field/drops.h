/* The objects that the rules put on the field: at the start of a round, and now and then in it. */
#ifndef SIM_FIELD_DROPS_H
#define SIM_FIELD_DROPS_H

#include "landscape/structures/layout.h"
#include "sim/turn.h"

/* Places the objects that the structures of a layout hold. */
void drops_place_held(struct match *match, const struct layout *layout);
/*
 * Places a round's first objects: those that the structures of `layout` hold, and those that the
 * map lists or the rules scatter. `layout` may be NULL. The tanks must have been placed.
 */
void drops_begin_round(struct match *match, const struct layout *layout);
/* Drops the objects that are due in this turn. The tanks must be at rest. */
void drops_take_turn(struct turn *turn, struct match *match);

#endif
