/* A mode says who plays next, when a round ends and how it scores. They are in sim/modes. */
#ifndef SIM_MODE_H
#define SIM_MODE_H

#include "sim/match.h"

struct record;
struct record_kind;
struct turn;

struct mode {
    const char *name;    /* in files */
    const char *heading; /* shown in place of the round and the turn; or NULL */
    bool free_stock;     /* shop items are there to be tried: none waits for its round */
    bool competitive;    /* its rounds have results to show, and its tanks face each other */
    bool floods;         /* the rules' flood, if they have one, ends its long rounds */
    bool
        bare; /* no objects drop, and a tank has no opening status, and no class unless given one */
    int rounds;     /* if not 0, it always has so many, and no shop */
    bool has_front; /* two sides fight for flags: see sim/modes/front.h */

    bool solo; /* one seat plays it, and the mode brings the other tanks: see sim/expedition */
    bool may_hold_fire;

    const struct record_kind *const *records;
    const char *(*refusal)(const struct match *match, const struct record *record);
    void (*leave_shop)(struct match *match);

    /* These three may be NULL. The second makes a round's ground and places its tanks. */
    void (*open_match)(struct match *match);
    void (*set_field)(struct match *match);
    enum sky (*sky)(const struct match *match);
    /* Readies a round whose tanks have been placed, and returns who plays first. */
    int (*open_round)(struct match *match);
    /* Launches what it has to, beside the shot. May be NULL. */
    void (*act)(struct turn *turn, struct match *match);
    /* Does its own part of a turn, once the ground and the tanks are at rest. May be NULL. */
    void (*end_turn)(struct turn *turn, struct match *match);

    /* Who plays after the active player, in a round that goes on. */
    int (*next_player)(struct match *match);
    /* Whether a tank has turns of its own. The statuses of one that has none run on every turn. */
    bool (*takes_turns)(const struct match *match, int slot);
    /* After a turn: the round's result, but for its rewards. ENDING_NONE lets it go on. */
    struct round_result (*judge)(const struct match *match);
    /* Fills in the rewards of match->result, and pays them. */
    void (*score)(struct match *match);
    /* Adds the state that only this mode has to the state hash. NULL if it has none. */
    uint32_t (*hash)(uint32_t hash, const struct match *match);
};

#endif
