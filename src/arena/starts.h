/* Counts how fair the starts of rounds are. */
#ifndef ARENA_STARTS_H
#define ARENA_STARTS_H

#include "sim/turn.h"

/* The count of one match. All zeroes is a match that has not begun. */
struct starts {
    int left_wins;     /* rounds won by the side of the tank that started furthest to the left */
    int worst_opening; /* the most that a round's first turn took from an opponent, in thousandths
                          of its hull */
    int round;         /* the latest that has begun */
    int leftmost;      /* the slot that started that round furthest to the left */
    bool is_opening;   /* whether the turn that is being played is the first of its round */
};

/* Notes where the tanks stand, if the turn that is about to be played is the first of a round. */
void starts_prepare(struct starts *starts, const struct match *match);

/* Counts a turn that has been played. */
void starts_count(struct starts *starts, const struct match *match, const struct turn *turn);

#endif
