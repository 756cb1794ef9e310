/* Levelling: the pressure that brings all the surfaces of one body of liquid to one height. */
#ifndef GROUND_FLOW_LEVEL_H
#define GROUND_FLOW_LEVEL_H

#include "ground/flow/basin.h"

/*
 * In each body of a liquid, moves its highest cells to the lowest free cells on it. The caller must
 * tell the streams of the change, which starts as zeroes.
 */
void level_liquid(struct stream *stream, struct basin basin, struct change *change);

#endif
