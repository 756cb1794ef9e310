/* The state of a conquest or a breakthrough, and its figures in a rule set. */
#ifndef MODES_CONQUEST_SIM_STATE_H
#define MODES_CONQUEST_SIM_STATE_H

#include "sim/mode.h"

/* The figures of conquest, or of breakthrough. A cycle is a turn for each seat. */
struct conquest_rules {
    int tickets;      /* what a side begins with */
    int tank_tickets; /* the tickets that a side loses with each tank */
    int flag_drain;   /* the tickets lost in a cycle for each unit of value that a side trails by */
    int time_drain;   /* the tickets that attackers lose in each cycle */
    int flag_tickets; /* the tickets that attackers gain with each flag */
    int capture;      /* the percentage of the way from neutral that one tank goes in a cycle */
    int radius;       /* in cells, of the flags on ground that a seed makes */
    int buoyancy;     /* the cells by which a flag rises through a liquid in a cycle */
    int cycles;       /* how many cycles a round lasts at most */
    int sit_out;      /* turns of its own that a destroyed tank misses */
    int supply_every; /* the cycles between a flag's supplies */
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
    int waits[MAX_PLAYERS]; /* 0 while the tank lives; otherwise 1 + the turns that it must miss */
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
