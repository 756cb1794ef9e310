/* Who is in a battle beside the player: its enemies, its wards and its convoy. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_FOES_H
#define MODES_EXPEDITION_SIM_BATTLE_FOES_H

#include "modes/expedition/sim/stops.h"

/* What a stop's battle begins with. The enemies take the slots from 1, and the wards the next. */
struct lineup {
    int enemy_count, chief_count;
    int ward_count;         /* a convoy is the first */
    int kinds[MAX_PLAYERS]; /* by slot: indexes in the rules' `enemies` */
    int goal;               /* the optional goal, or -1 */
};

struct lineup stop_lineup(const struct rules *rules, const struct stop *stop);
/* The kind of the reinforcement that is announced after `called` others, or -1 if none is left. */
int stop_reserve(const struct stop *stop, int called);
/*
 * What a stop's twists come to in `absent`, `sooner` and `ward_hp`; and the last `hazard` and
 * `flood` that any names, the region's hazard counting as the first. The other members are not set.
 */
struct twist stop_twist(const struct stop *stop);

/* The enemy, the ward or the convoy that begins a stop's battle in a slot other than the player's.
 */
const struct enemy *stop_enemy(const struct rules *rules, const struct stop *stop, int slot);
/* The start of the name of the enemy in a slot if `half` is 0, and the end of it if `half` is 1. */
const char *stop_enemy_name(const struct rules *rules, const struct stop *stop, int slot, int half);
/* The player's turns after which the current battle is broken off. */
int stop_turn_limit(const struct match *match);

/* The kind of the tank that is now in a slot other than the player's. */
static inline const struct enemy *battle_unit(const struct match *match, int slot)
{
    return &battle_rules(match->setup.rules)->enemies[battle_of(match)->units[slot].kind];
}

/* Whether a slot holds an enemy of the player's that is not yet destroyed. */
static inline bool battle_is_enemy(const struct match *match, int slot)
{
    return match->tanks[slot].alive && match_opposed(match, PLAYER, slot);
}

/* Whether a slot holds a ward or a convoy, or its wreck. */
static inline bool battle_is_ward(const struct match *match, int slot)
{
    return slot != PLAYER && match_allied(match, PLAYER, slot);
}

/* How many enemies are on the field. */
int battle_enemy_count(const struct match *match);

#endif
