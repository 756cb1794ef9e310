/* The course of a round: who shoots when, the wind, and the end. See also match_begin_round(). */
#ifndef SIM_ROUND_H
#define SIM_ROUND_H

#include "sim/match.h"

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
