/* Sinking: a heavy liquid changes places with one that floats, until it lies beneath. */
#ifndef GROUND_FLOW_SINK_H
#define GROUND_FLOW_SINK_H

#include "ground/ground.h"

/*
 * Takes one step of sinking, for each heavy liquid through each that floats. It looks only at
 * `rows`, which must have every row that has changed since the last step or lies above one, and at
 * the rows that `changed` bears on. Adds the rows that it changes to `changed`, and returns how
 * many cells sank. No cell is freed, and no free one filled.
 */
int sink_liquids(struct ground *ground, const struct rows *rows, struct rows *changed);

#endif
