/*
 * The ratings of a host's visitors. Each rated duel keeps, in its rows of `players`, how both stood
 * before it, so the ratings can be worked out again from any duel on.
 */
#ifndef HOST_RESULTS_RATINGS_H
#define HOST_RESULTS_RATINGS_H

#include "host/database.h"

/* How many different, proven opponents a player must finish a duel with, for a settled rating. */
enum { SETTLED_OPPONENTS = 5 };

/* Rates the duel with this ID, whose result and players have just been stored. */
void ratings_count(struct database *database, const char *result);
/*
 * Makes every rating what it would be if the duel with this ID had never been rated. Call it once,
 * for a rated duel that was counted and has now been marked as void. A duel that release 1.2 rated
 * leaves its players' duels and wins, but its effect on their ratings is not known, and stays.
 */
void ratings_take_back(struct database *database, const char *result);

/* A player's rating after a duel, and how much that changed it. Both are 0 if it is void. */
struct rating_change {
    int rating, change;
};

/* Reads what the duel with this ID did to each slot. Returns false unless it has been counted. */
bool ratings_look_up(struct rating_change changes[2], const char *result);

#endif
