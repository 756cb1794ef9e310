/* The liquid that rises through a long round until it ends. */
#ifndef SIM_FIELD_FLOOD_H
#define SIM_FIELD_FLOOD_H

#include "sim/turn.h"

/*
 * How many turns will be played before the one in which the flood first rises: 0 if that is the
 * coming turn or an earlier one. -1 if there is no flood, or it is too far off to warn of.
 */
int flood_turns_left(const struct match *match);

/* The row that the flood's surface will reach when it next rises. */
int flood_next_row(const struct match *match);

/* Raises the flood, or warns of it. Call it once in each turn, before the ground settles. */
void flood_take_turn(struct turn *turn, struct match *match);

/* The flood that the rules and the mode give to every round. */
struct flood flood_of_rules(const struct match *match);

#endif
