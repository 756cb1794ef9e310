/* A duel under frontier, against a rival whose rank follows the player's results. */
#ifndef GAME_QUICK_MATCH_H
#define GAME_QUICK_MATCH_H

#include "format/tally.h"
#include "game/game.h"

enum { RIVAL_RANKS = 8 };

/* A shot that brings the first match's tower down, wherever the player has got to in three turns.
 */
enum { FIRST_SURE_ANGLE = 250 /* tenths of a degree */, FIRST_SURE_POWER = 1050 };

/* A quick match's name in a header's `operation` and in records.json. */
extern const char quick_match_key[];

/*
 * Makes the header, with the rival that the user's results so far call for. Until they have a
 * result, it is the first match: one round under a tower, with no choice of class and no shop.
 */
void quick_match_header(struct header *header, const char *player);
bool quick_match_is_first(const struct header *header);

/* Moves the rank up after a win and down after a loss, and says so in `news`. */
void quick_match_rank(const struct game *game, struct tally *tally, char *news, size_t size);

#endif
