/* What marks places in a sketch: flags, the line of a coming flood, and a mode's marks. */
#ifndef PAINTER_MARKERS_H
#define PAINTER_MARKERS_H

#include "painter/sketch.h"

void markers_sketch(struct sketch *sketch);

#endif
