/* Fire in a match: who lit it, and what it does in each turn. ground/fire.h has its cells. */
#ifndef SIM_FIELD_BURNING_H
#define SIM_FIELD_BURNING_H

#include "sim/turn.h"

/* Notes which timber burns as a turn begins, since only that is gone at the turn's end. */
void burning_begin_turn(struct turn *turn, struct match *match);

/* Makes all fire that has no lighter yet the doing of `blame`, and reports `lit` cells if any. */
void burning_claim(struct turn *turn, struct match *match, struct blame blame, int lit);

/* After a settling: smothers buried fire, finds the lighters of new fire, and reports both. */
void burning_review(struct turn *turn, struct match *match);

/* Burns for one turn, and anchors the ground. Returns false if there was nothing to burn. */
bool burning_advance(struct turn *turn, struct match *match);

/*
 * Looks for fire in `lighters` that is nearer to `at` than `*distance` units. If there is any, sets
 * `*blame` to the lighter of the nearest, and `*distance` to how far that is.
 */
void burning_find_lighter(const struct lighters *lighters, struct point at, struct blame *blame,
                          int *distance);

#endif
