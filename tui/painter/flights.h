/* Projectiles and their trails in a sketch. */
#ifndef PAINTER_FLIGHTS_H
#define PAINTER_FLIGHTS_H

#include "painter/sketch.h"

/*
 * Adds the trails of the last few shots, the newest only as far as its shells have flown. The last
 * trail of the slot `own`, which may be NOBODY, does not fade.
 */
void flights_sketch_trails(struct sketch *sketch, int own);

/* Adds the mines and the shells of one `depth`: those in front of the tanks, or those behind. */
void flights_sketch_shells(struct sketch *sketch, enum depth depth);

#endif
