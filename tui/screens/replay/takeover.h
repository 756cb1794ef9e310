/* Choosing whom to play, and against whom, from the middle of a recorded match. */
#ifndef SCREENS_REPLAY_TAKEOVER_H
#define SCREENS_REPLAY_TAKEOVER_H

#include "app/app.h"
#include "game/game.h"

/*
 * If the user goes ahead, `taken` is called, and the game is then no longer the caller's: it is cut
 * before record `index`, recorded anew and played.
 */
void takeover_open(struct app *app, struct game *game, size_t index, void (*taken)(void *context),
                   void *context);

#endif
