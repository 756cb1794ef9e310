/* Tanks and objects in a sketch. Each has the shape of its outline in the rules. */
#ifndef PAINTER_MACHINES_H
#define PAINTER_MACHINES_H

#include "painter/sketch.h"

/* Adds every tank and object, with its smoke, flames, shield and parachute. */
void machines_sketch(struct sketch *sketch);

/* The place that a tank's barrel turns about. */
struct place machines_pivot(const struct animation *animation, int tank);

#endif
