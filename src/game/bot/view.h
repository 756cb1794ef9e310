/*
 * A game as one player sees it, in the words of neodeol-bot(7). It never has a seed, what others
 * have in stock, or the next wind without a forecast. Each function returns a new reference.
 */
#ifndef GAME_BOT_VIEW_H
#define GAME_BOT_VIEW_H

#include "game/game.h"

/* The members of a question that describe the game, with the turns after the first `turns_seen`. */
json_t *view_of_game(const struct game *game, int slot, int turns_seen);

/* The array of the grid's rows, with a letter for each cell. */
json_t *view_of_grid(const struct ground *ground);

/* The last message, for a match that is over. */
json_t *view_of_end(const struct game *game, int slot);

#endif
