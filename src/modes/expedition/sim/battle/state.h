/* The part of an expedition's state that lasts for one battle. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_STATE_H
#define MODES_EXPEDITION_SIM_BATTLE_STATE_H

#include "modes/expedition/sim/battle/content.h"

/* The slots of the player and of the first enemy. */
enum { PLAYER = 0, FIRST_ENEMY = 1 };

enum { MAX_THREATS = 16, MAX_GATES = 12 };

/* The expedition's own events, by their `mode_kind`. */
enum battle_event {
    BATTLE_STRIKE, /* the attack `what` is made */
    BATTLE_CHANGE, /* the enemy `what` turns into another kind */
    BATTLE_YIELD,  /* the enemy `what` gives up */
    BATTLE_GOAL,   /* the optional goal `what` has been reached */
};

/* An attack that has been shown, and is made in the enemy's next turn. */
struct threat {
    int attack;
    int by, victim;   /* each is a slot, or NOBODY */
    int column;       /* the middle of its marks */
    int angle, power; /* of its shot */
};

/* What is known of the tank in a slot other than the player's. */
struct unit {
    int kind;      /* an index in the rules' `enemies` */
    int attacks;   /* how far it has come through its attacks */
    int victim;    /* the slot that it aimed at last */
    int since;     /* how many turns the player had taken when it became that kind */
    int least_hp;  /* that it keeps until the player's next turn, or 0 */
    bool chief;    /* the battle is won once no chief is left */
    bool stymied;  /* it found nothing to aim at */
    bool wary;     /* it made no attack in its last turn, so burial will not stop its next */
    bool changing; /* it spends the enemy's next turn on turning into another kind */
};

/* A reinforcement that arrives at the end of the enemy's next turn. */
struct coming {
    bool announced;
    int kind; /* an index in the rules' `enemies` */
    struct spot at;
};

struct battle_state {
    int turns;      /* how many turns the player has taken */
    int held;       /* how many of the player's turns have ended at the flag */
    int last_enemy; /* the slot of the enemy that had the latest turn */
    int convoy;     /* its slot, or NOBODY */
    struct unit units[MAX_PLAYERS];
    int threat_count;
    struct threat threats[MAX_THREATS];

    bool on_site;      /* the enemies fire as one; the members from here on count only then */
    int sky_row;       /* from which attacks fall on their marks */
    int player_column; /* in which the player's latest turn began */
    int player_moved;  /* the cells by which that turn took the player across */
    int gate_count;
    struct spot gates[MAX_GATES]; /* where reinforcements may arrive */
    int called;                   /* how many reinforcements have been announced */
    int next_call;                /* the turn of the player's in which the next one is */
    struct coming coming;
    int goal; /* the optional goal, or -1 */
    int goal_count;
};

#endif
