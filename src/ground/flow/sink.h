/* Sinking: a heavy liquid changes places with one that floats, until it lies beneath. */
#ifndef GROUND_FLOW_SINK_H
#define GROUND_FLOW_SINK_H

#include "ground/ground.h"

/*
 * Takes one step of sinking, for each heavy liquid through each that floats. Adds the rows that it
 * changes to `changed`, and returns how many cells sank. No cell is freed, and no free one filled.
 */
int sink_liquids(struct ground *ground, struct rows *changed);

#endif
