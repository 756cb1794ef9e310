/* Counts how fair the starts of rounds are. */
#ifndef ARENA_STARTS_H
#define ARENA_STARTS_H

#include "sim/turn.h"

/* The rounds that were begun at one spawn. Spawns are counted from the left, in each round. */
struct spawn_totals {
    int64_t rounds;
    int64_t wins;    /* by the side of the tank that started there */
    int64_t columns; /* the sum of the columns at which it did */
};

/* The count of one match. All zeroes is a match that has not begun. */
struct starts {
    struct spawn_totals spawns[MAX_PLAYERS];
    int worst_opening; /* the most that a round's first turn took from an opponent, in thousandths
                          of its hull */
    int round;         /* the latest that has begun */
    int tank_count;    /* at the start of that round */
    int spawn_of[MAX_PLAYERS]; /* by slot: where it started that round */
    bool is_opening;           /* whether the turn that is being played is the first of its round */
};

/* Notes where the tanks stand, if the turn that is about to be played is the first of a round. */
void starts_prepare(struct starts *starts, const struct match *match);

/* Counts a turn that has been played. */
void starts_count(struct starts *starts, const struct match *match, const struct turn *turn);

#endif
