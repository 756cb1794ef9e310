/* Both sides' tickets over the turns. */
#ifndef MODES_CONQUEST_TICKET_CHART_H
#define MODES_CONQUEST_TICKET_CHART_H

#include "canvas/canvas.h"
#include "sim/match.h"

/* Each side is drawn in its team's letter, and where they are level in '='. */
void ticket_chart_draw(struct canvas *canvas, struct rect room, const struct match *match,
                       int *const tickets[SIDES], int turns);

#endif
