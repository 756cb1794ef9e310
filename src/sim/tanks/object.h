/* Objects: turrets, barrels, crates and the like. They are the tanks from MAX_PLAYERS up. */
#ifndef SIM_TANKS_OBJECT_H
#define SIM_TANKS_OBJECT_H

#include "sim/turn.h"

/*
 * Stands a new object on the first ground at or below a point. `owner` may be NOBODY. Returns its
 * place in match.tanks, or NOBODY if there is no ground there or no room on the field.
 */
int object_place(struct match *match, int type, int owner, struct point at);

/* Places an object during a turn, as object_place() does, and reports EVENT_PLACED. */
void object_arrive(struct turn *turn, struct match *match, int type, int owner, struct point at);

/*
 * Whether an object acts in this turn. It acts in its owner's turns or, if it has no living owner,
 * in every turn.
 */
bool object_acts_now(const struct match *match, int tank);

/*
 * Gives a player one of the contents of each crate in `crates`, which has a bit for each of
 * match.tanks, and removes those crates.
 */
void object_pick_up(struct turn *turn, struct match *match, int slot, unsigned crates);

#endif
