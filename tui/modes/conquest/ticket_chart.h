/* Both sides' tickets over the turns. */
#ifndef MODES_CONQUEST_TICKET_CHART_H
#define MODES_CONQUEST_TICKET_CHART_H

#include "canvas/canvas.h"
#include "sim/match.h"

/* Draws each side's tickets in its team's letter, and in '=' where the sides are level. */
void ticket_chart_draw(struct canvas *canvas, struct rect room, const struct match *match,
                       int *const tickets[SIDES], int turns);

#endif
