/* Watching a replay: keys to seek with, and the way into taking it over. */
#ifndef SCREENS_REPLAY_VIEWER_H
#define SCREENS_REPLAY_VIEWER_H

#include "app/app.h"
#include "game/game.h"

/* Takes the game. `speed` is in percent. */
void viewer_open(struct app *app, struct game *game, int turn, int speed);

#endif
