/* Who occupies each seat of a game, with the opponents' trees. Only game.c changes this. */
#ifndef GAME_GAME_SEATS_H
#define GAME_GAME_SEATS_H

#include "game/game.h"

/* Loads the opponents that the header carries, and seats everyone. Needs the game's rules. */
bool game_seats_load(struct game *game, struct error *error);
void game_seats_free(struct game *game);

/* Seats everyone as the header has them. */
void game_seats_reset(struct game *game);
/* If a record is a change of seat, gives the seat to its new player. */
void game_seats_update(struct game *game, const struct record *record);
/*
 * Gives a built-in opponent to each slot that the mode has added beyond the header's seats, and to
 * each seat whose person has given up a match that goes on.
 */
void game_seats_fill_vacant(struct game *game);

/* The name of the opponent that plays for a person who is away, or has given up. */
const char *game_seats_stand_in(const struct game *game);

#endif
