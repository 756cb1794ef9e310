/* What is worth remembering of a turn once its paths and its ground are gone. */
#ifndef SIM_RECAP_H
#define SIM_RECAP_H

#include "sim/turn.h"

struct recap {
    int turn, round, round_turn;
    int slot, wind;
    bool stand_in;          /* the computer shot for a person; only a game knows this */
    struct command command; /* after any replacement */
    int detonations;
    int target;       /* the opponent nearest to a detonation, or NOBODY */
    int long_px;      /* how far beyond that tank the detonation was; negative is short */
    int high_px;      /* and how far above it */
    bool laid;        /* it left a mine on the field */
    struct point end; /* where the last projectile came to its end, if there was one */
    int removed, filled, steps;
    int64_t moved;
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
 * Copies events, making one of all those in which the same thing befell the same tank. Their harm
 * adds up, and the first one's place is kept. Returns how many there are.
 */
int recap_sum_events(const struct event *events, int count, struct event sums[MAX_EVENTS]);

#endif
