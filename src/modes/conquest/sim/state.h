/* The state of a conquest or a breakthrough, and its figures in a rule set. */
#ifndef MODES_CONQUEST_SIM_STATE_H
#define MODES_CONQUEST_SIM_STATE_H

#include "sim/mode.h"

/* The figures of conquest, or of breakthrough. A cycle is a turn for each seat. */
struct conquest_rules {
    int tickets;
    int tank_tickets; /* lost with each tank */
    int flag_drain;   /* lost each cycle for each unit of value by which a side holds less */
    int time_drain;   /* lost each cycle by attackers */
    int flag_tickets; /* gained by attackers with each flag */
    int capture;      /* the percentage of the way from neutral that one tank goes in a cycle */
    int radius;       /* of the flags that a seed gives */
    int cycles;       /* after which it ends */
    int sit_out;      /* turns of its own that a destroyed tank misses */
    int supply_every; /* cycles */
    int gun;          /* the object that a flag's gun is, or -1 */
};

static inline const struct conquest_rules *conquest_rules(const struct match *match)
{
    return match->setup.rules->of_modes[mode_index(match->setup.mode->name)];
}

enum order_kind { ORDER_NONE, ORDER_ATTACK, ORDER_DEFEND };

/* What a person has asked of their computer allies. */
struct order {
    enum order_kind kind;
    int flag;
};

/* The state of conquest and of breakthrough. Side 0 is that of slot 0. */
struct conquest {
    int tickets[SIDES];
    struct spot bases[SIDES];
    struct order orders[SIDES];
    int step;               /* places in the order of play that have passed, those sat out too */
    int next;               /* who plays once this turn has closed */
    int waits[MAX_PLAYERS]; /* 0 while the tank lives; otherwise 1 + the turns that it must still
                               miss */
    bool may_deploy;        /* the active player has just come back, and has yet to say where */
    int attacker;           /* a side, or NOBODY in conquest */
    int objective;          /* the flag that attackers must take next */
};

_Static_assert(sizeof(struct conquest) <= MODE_STATE_SIZE, "raise MODE_STATE_SIZE");

static inline const struct conquest *conquest_of(const struct match *match)
{
    return (const struct conquest *)match->mode_state;
}

static inline struct conquest *conquest_to_change(struct match *match)
{
    return (struct conquest *)match->mode_state;
}

#endif
