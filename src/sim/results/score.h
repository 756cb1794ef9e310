/* The usual ways to judge and to score a round, for modes to share. */
#ifndef SIM_RESULTS_SCORE_H
#define SIM_RESULTS_SCORE_H

#include "sim/match.h"

/*
 * Ends the round if at most one team is alive. The result's winner is the team with most HP, even
 * in a round that goes on.
 */
struct round_result score_judge_survival(const struct match *match);

/* Rewards kills, damage, survival and trailing, as the rules' economy says. */
void score_by_economy(struct match *match);

/* Whether the round just scored was the last, or has left a lead that no side can catch up. */
bool score_is_final(const struct match *match);

#endif
