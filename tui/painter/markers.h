/* What marks places in a sketch: flags, and the marks of view/field_mark.h. */
#ifndef PAINTER_MARKERS_H
#define PAINTER_MARKERS_H

#include "painter/sketch.h"

void markers_sketch(struct sketch *sketch);

#endif
