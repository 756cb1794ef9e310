/* Natural ground for a plain outline. Like the rest of a drawing, it must never change. */
#ifndef LANDSCAPE_STRATA_H
#define LANDSCAPE_STRATA_H

#include "landscape/drawing.h"

/* Turns all LAND into loose beds over rock over bedrock, laid so that nothing falls. */
void strata_lay(struct drawing *drawing);

#endif
