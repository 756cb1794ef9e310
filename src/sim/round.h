/* The course of a round: who shoots when, the wind, and the end. See also match_begin_round(). */
#ifndef SIM_ROUND_H
#define SIM_ROUND_H

#include "landscape/structures/layout.h"
#include "sim/match.h"

/*
 * Works out the layout with which the current round began. Returns false if its ground was no
 * landscape of structures, has none built on it, or was left over from the round before.
 */
bool round_layout(const struct match *match, struct layout *layout);

/*
 * Makes a way for any tank across the fresh ground of a round: under the structures of a landscape
 * that has them, and over any other ground.
 */
void round_lay_road(struct match *match);

/*
 * Fills `starts` with the places that the current round's landscape suggests, one for each player
 * and from left to right. They may be under a roof. Returns false if it suggests none.
 */
bool round_suggested_starts(const struct match *match, struct spot starts[MAX_SEATS]);

/* After a turn: ends and scores the round, or passes the turn on and draws its wind. */
enum ending round_close_turn(struct match *match);

/* Whether `slots`, which has a bit for each slot, names just one player of a competitive duel. */
bool round_may_forfeit(const struct match *match, unsigned slots);
/*
 * Ends the match in place of closing a turn, with no score for the player in `slots`. It needs
 * round_may_forfeit().
 */
enum ending round_forfeit(struct match *match, unsigned slots);

#endif
