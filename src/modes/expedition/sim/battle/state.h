/* The part of an expedition's state that lasts for one battle. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_STATE_H
#define MODES_EXPEDITION_SIM_BATTLE_STATE_H

#include "modes/expedition/sim/battle/content.h"

/* The slots of the player and of the first enemy. */
enum { PLAYER = 0, FIRST_ENEMY = 1 };

/* An attack that has been marked, and falls in the enemy's next turn. */
struct threat {
    int attack, by; /* `by` is a slot, or NOBODY */
    int count, columns[MAX_MARKS];
};

struct battle_state {
    int turns;            /* how many turns the player has taken */
    int held;             /* how many of the player's turns have ended at the flag */
    int last_enemy;       /* the slot of the enemy that had the latest turn */
    struct threat threat; /* the marked attack; there is none while its `count` is 0 */
};

#endif
