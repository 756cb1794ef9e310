/* An expedition's score. */
#ifndef MODES_EXPEDITION_SIM_SCORE_H
#define MODES_EXPEDITION_SIM_SCORE_H

#include <stdbool.h>

enum {
    EXPEDITION_KILL_SCORE = 10,
    EXPEDITION_BATTLE_SCORE = 100, /* for a won battle; a hard one or a boss gives twice this */
    EXPEDITION_HOPE_SCORE = 50,    /* for each hope that a won run has left */
    EXPEDITION_WIN_SCORE = 10000,  /* for each tier; no lost run can score as much */
};

static inline bool expedition_score_is_win(int score)
{
    return score >= EXPEDITION_WIN_SCORE;
}

#endif
