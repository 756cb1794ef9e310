/* Which records a game can take next. */
#ifndef GAME_RECORD_CHECK_H
#define GAME_RECORD_CHECK_H

#include "game/game.h"

/*
 * Fails, and says why, if the game cannot take a record now. A purchase that passes may still be
 * refused by the rules.
 */
bool record_check(const struct game *game, const struct record *record, struct error *error);

#endif
