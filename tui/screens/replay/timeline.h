/* A whole match on one row: how far it has been shown, its rounds, and its highlights. */
#ifndef SCREENS_REPLAY_TIMELINE_H
#define SCREENS_REPLAY_TIMELINE_H

#include "canvas/canvas.h"
#include "game/game.h"

/* `shown` counts the turns that are behind the cursor. */
void timeline_draw(struct canvas *canvas, struct rect row, const struct game *game, int shown);

/* The turn under a column of the canvas; past the last turn at the row's right end. */
int timeline_turn_at(struct rect row, const struct game *game, int column);

#endif
