/* The course of a round: who shoots when, the wind, and how it ends. It begins in match.h. */
#ifndef SIM_ROUND_H
#define SIM_ROUND_H

#include "sim/match.h"

/* After a turn: ends and scores the round, or passes the turn on and draws its wind. */
enum ending round_close_turn(struct match *match);

/* Stands a whole new tank for a player at a spot. */
void round_place_tank(struct match *match, int slot, struct spot spot);

#endif
