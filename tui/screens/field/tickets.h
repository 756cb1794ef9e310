/* The chart of a game's tickets, with what they were lost to. */
#ifndef SCREENS_FIELD_TICKETS_H
#define SCREENS_FIELD_TICKETS_H

#include "canvas/canvas.h"
#include "game/game.h"

void tickets_draw(struct canvas *canvas, struct rect room, const struct game *game, int turns);

#endif
