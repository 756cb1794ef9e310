/* The row that shows each side's tickets and drain, and how each flag stands. */
#ifndef MODES_CONQUEST_TICKET_BAR_H
#define MODES_CONQUEST_TICKET_BAR_H

#include "canvas/canvas.h"
#include "sim/match.h"

void ticket_bar_draw(struct canvas *canvas, struct rect row, const struct match *match);

#endif
