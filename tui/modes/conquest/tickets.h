/* The chart of a game's tickets, with what they were lost to. */
#ifndef MODES_CONQUEST_TICKETS_H
#define MODES_CONQUEST_TICKETS_H

#include "canvas/canvas.h"
#include "game/game.h"

void tickets_draw(struct canvas *canvas, struct rect room, const struct game *game, int turns);

#endif
