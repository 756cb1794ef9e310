/* The course of a round: who shoots when, the wind, and how it ends. It begins in match.h. */
#ifndef SIM_ROUND_H
#define SIM_ROUND_H

#include "sim/match.h"

/* After a turn: ends and scores the round, or passes the turn on and draws its wind. */
enum ending round_close_turn(struct match *match);

/* In place of closing a turn, one player of a duel can forfeit: the match ends, with no score for
 * them. */
bool round_may_forfeit(const struct match *match, unsigned slots);
enum ending round_forfeit(struct match *match, unsigned slots);

#endif
