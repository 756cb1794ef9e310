/* A whole match on one row: how far it has been shown, its rounds, and its highlights. */
#ifndef SCREENS_REPLAY_TIMELINE_H
#define SCREENS_REPLAY_TIMELINE_H

#include "canvas/canvas.h"
#include "game/game.h"

/*
 * The row stands for `turns` turns, of which `shown` are behind the cursor. Only those that `game`
 * holds are marked.
 */
void timeline_draw(struct canvas *canvas, struct rect row, const struct game *game, int turns,
                   int shown);

/* The turn, of `turns`, under a column of the canvas; past the last turn at the row's right end. */
int timeline_turn_at(struct rect row, int turns, int column);

#endif
