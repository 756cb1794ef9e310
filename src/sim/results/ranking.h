/* Who is ahead, and who won. A side is a team, or a player who stands alone. */
#ifndef SIM_RESULTS_RANKING_H
#define SIM_RESULTS_RANKING_H

#include "sim/match.h"

/* Each array but `order` is by slot. */
struct ranking {
    int side_scores[MAX_PLAYERS];
    int places[MAX_PLAYERS]; /* from 1; sides with equal scores share a place */
    int order[MAX_PLAYERS];  /* the slots, best first, with allies together */
    unsigned leaders;        /* a bit for each slot in first place */
    unsigned winners;        /* the leaders if they are one side: a shared lead is no win */
};

/*
 * Ranks `count` players. `teams` and `scores` are by slot, and teams are numbered as in a setup.
 * `resigned` has a bit for each slot that has given up. Such a slot never leads, and a side with no
 * other slots stands below every side that plays on.
 */
struct ranking ranking_of(int count, const int teams[], const int scores[], unsigned resigned);
/*
 * Ranks as ranking_of() does, except that a side needs the mode's `winning_score` to lead or to
 * win.
 */
struct ranking ranking_in_mode(const struct mode *mode, int count, const int teams[],
                               const int scores[], unsigned resigned);
struct ranking ranking_of_match(const struct match *match);

/* Whether a player is among the winners of the match as it stands. */
bool ranking_won(const struct match *match, int slot);

#endif
