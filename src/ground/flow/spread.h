/* Spreading: liquid falls, and spans of it shift along their rows toward a drop. */
#ifndef GROUND_FLOW_SPREAD_H
#define GROUND_FLOW_SPREAD_H

#include "ground/flow/basin.h"

enum { SPREAD_MOST_SHIFT = 6 }; /* cells that a span may move along its row in one step */

/*
 * Spreads the rows that are due, from the bottom up, and notes in `stream` which are due next. The
 * caller must tell the other liquids' streams of the change, which starts as zeroes.
 */
void spread_liquid(struct stream *stream, struct basin basin, struct change *change);

#endif
