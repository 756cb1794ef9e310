/* The row that shows each side's tickets and drain, and how each point stands. */
#ifndef PANELS_FRONT_BAR_H
#define PANELS_FRONT_BAR_H

#include "canvas/canvas.h"
#include "sim/match.h"

void front_bar_draw(struct canvas *canvas, struct rect row, const struct match *match);

#endif
