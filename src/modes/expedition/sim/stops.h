/* An expedition's route. All of it follows from the seed, and this must never change. */
#ifndef MODES_EXPEDITION_SIM_STOPS_H
#define MODES_EXPEDITION_SIM_STOPS_H

#include "modes/expedition/sim/state.h"

/* One place on the route. `step` counts from the start of the run. */
struct stop {
    int step, row;
    const struct region *region;
    enum stop_kind kind;
    uint32_t seed;
    const struct encounter *encounter; /* NULL for a battle; only a battle has `plan` to `supply` */
    const struct battle_plan *plan;
    const char *landscape;
    enum family prize; /* FAMILY_NONE at the end of the run */
    int gold;
    int supply; /* a weapon, or -1 */
};

/* The parts of a run, and the steps in all of them. */
int stops_part_count(const struct rules *rules);
int stops_step_count(const struct match *match);
/* The region that a step lies in, and in `*first` its first step. */
const struct region *stops_region(const struct match *match, int step, int *first);
/* How many stops lie side by side at a step. */
int stops_at_step(const struct match *match, int step);
struct stop stop_at(const struct match *match, int step, int row);
/* The stop that was entered last. There must be one. */
struct stop stop_current(const struct match *match);
/* The player's turns after which the current battle is broken off. */
int stop_turn_limit(const struct match *match);
/* Whether a way leads from a row at the step before to a row at this one. */
bool stops_are_linked(const struct match *match, int step, int from, int to);

/* What stands in a slot other than the player's in a battle, and each half of its name. */
const struct enemy *stop_enemy(const struct rules *rules, const struct stop *stop, int slot);
const char *stop_enemy_name(const struct rules *rules, const struct stop *stop, int slot, int half);

/* A repair, or a prize of gold, as the run's tier leaves it. */
int tier_repair(const struct match *match, int hp);
int tier_gold(const struct match *match, int gold);

#endif
