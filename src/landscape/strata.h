/* Natural ground for a plain outline. Like the rest of a drawing, it must never change. */
#ifndef LANDSCAPE_STRATA_H
#define LANDSCAPE_STRATA_H

#include "landscape/drawing.h"

enum { STRATA_BEDROCK_ROWS = 12 }; /* at the bottom of the grid, in which LAND becomes bedrock */

/* Turns all LAND into loose beds over rock over bedrock, laid so that nothing falls. */
void strata_lay(struct drawing *drawing);

#endif
