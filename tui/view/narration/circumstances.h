/* A tank's circumstances are what lasts on it: a liquid round it, its burial, and its statuses. */
#ifndef VIEW_NARRATION_CIRCUMSTANCES_H
#define VIEW_NARRATION_CIRCUMSTANCES_H

#include "canvas/ink.h"
#include "sim/match.h"

enum { MAX_CIRCUMSTANCES = MAX_STATUSES + 3, CIRCUMSTANCE_SIZE = 128 };

enum wording {
    WORDING_FULL,  /* "drowning -22 a turn" */
    WORDING_SHORT, /* "drowning -22" */
    WORDING_BARE,  /* "drowning" */
    WORDINGS
};

struct circumstance {
    char texts[WORDINGS][CIRCUMSTANCE_SIZE];
    int harm;   /* the HP that it costs in each turn that the tank stays so */
    bool grave; /* it costs HP, or the tank's move */
    int status; /* the index in rules.statuses that it stands for, or -1 */
};

/*
 * Lists the circumstances of a player's tank, were it to stand at `at`, the costliest first.
 * Returns how many.
 */
int circumstances_list(struct circumstance list[MAX_CIRCUMSTANCES], const struct match *match,
                       int slot, struct point at);

#endif
