/* Sinking: a heavy liquid changes places with one that floats, until it lies beneath. */
#ifndef GROUND_FLOW_SINK_H
#define GROUND_FLOW_SINK_H

#include "ground/flow/basin.h"

/*
 * Takes one step of sinking, for each heavy liquid through each that floats. It looks only at
 * `rows`, which must have every row that has changed since the last step or lies above one, and at
 * the rows that `change` bears on. Adds what it does to `change`. No cell is freed, and no free one
 * filled.
 */
void sink_liquids(struct ground *ground, const struct rows *rows, struct change *change);

#endif
