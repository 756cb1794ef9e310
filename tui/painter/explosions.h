/* Blasts, splashes and the dust of sliding ground in a sketch. */
#ifndef PAINTER_EXPLOSIONS_H
#define PAINTER_EXPLOSIONS_H

#include "painter/sketch.h"

void explosions_sketch(struct sketch *sketch);

#endif
