/* What is worth remembering of a turn once its paths and its ground are gone. */
#ifndef SIM_RESULTS_RECAP_H
#define SIM_RESULTS_RECAP_H

#include "sim/turn.h"

struct recap {
    int turn, round, round_turn;
    int slot, wind;
    bool stand_in;          /* the computer shot for a person; only a game knows this */
    struct command command; /* as it was played, with whatever was not allowed replaced */
    int detonations;
    int target;          /* the opponent nearest to a detonation, or NOBODY */
    int long_px;         /* how many pixels beyond `target` the detonation was; below 0 is short */
    int high_px;         /* how many pixels above `target` the detonation was */
    bool laid;           /* the turn left a mine on the field */
    struct point end;    /* where the last projectile came to its end, if there was one */
    int removed, filled; /* the cells of ground that the turn took away, and that it added */
    int steps;           /* how many steps the ground took to settle */
    int64_t moved;       /* how many moves cells made in settling */
    enum ending ending;
    const struct event *events;
    int event_count;
};

/* Sums up a turn that has reached TURN_CLOSING. The recap's events still belong to the turn. */
void recap_turn(struct recap *recap, const struct turn *turn, const struct match *match);

enum { ANY_SLOT = NOBODY - 1 };

/* Whether the turn had such an event for that slot, which may be ANY_SLOT. */
bool recap_has_event(const struct recap *recap, enum event_kind kind, int slot);

/*
 * Copies `events` to `sums`, merging those in which the same thing befell the same tank. A merged
 * event has the sum of their harm, and stands where the first of them did. The losses of objects of
 * one type are merged too, and `measure` counts those after the first. Returns the number of sums.
 */
int recap_sum_events(const struct event *events, int count, struct event sums[MAX_EVENTS]);

#endif
