/* An expedition's route. All of it follows from the seed, and this must never change. */
#ifndef MODES_EXPEDITION_SIM_STOPS_H
#define MODES_EXPEDITION_SIM_STOPS_H

#include "modes/expedition/sim/state.h"

enum { MAX_TWISTS = 16 };

/* One place on the route. `step` counts from the start of the run. */
struct stop {
    int step, row;
    const struct region *region;
    enum stop_kind kind;
    uint32_t seed;
    const struct encounter *encounter; /* NULL for a battle; only a battle has `plan` to `supply` */
    const struct battle_plan *plan;
    const char *landscape;
    enum family prize; /* the upgrades that winning offers; FAMILY_NONE at the end of the run */
    int gold;          /* the gold that winning pays */
    int supply;        /* the weapon that winning gives, or -1 */
    int twist_count;
    const struct twist *twists[MAX_TWISTS]; /* what the run changes about the battle */
};

/*
 * The card at `place` in a shuffled deck of 0 to count - 1, which is dealt again when it is used
 * up.
 */
int stops_deal(uint32_t seed, int salt, int which, int count, int place);

/* How many parts a run has. Each part lies in one region. */
int stops_part_count(const struct rules *rules);
/* How many steps a run has, in all its parts. */
int stops_step_count(const struct match *match);
/* The region that a step lies in, and in `*first` its first step. */
const struct region *stops_region(const struct match *match, int step, int *first);
/* How many stops lie side by side at a step. */
int stops_at_step(const struct match *match, int step);
struct stop stop_at(const struct match *match, int step, int row);
/* The stop that was entered last. There must be one. */
struct stop stop_current(const struct match *match);
/* Whether a way leads from the row `from` at the step before `step` to the row `to` at `step`. */
bool stops_are_linked(const struct match *match, int step, int from, int to);

/* How much the run's tier leaves of a repair of `hp` HP. */
int tier_repair(const struct match *match, int hp);
/* How much the run's tier leaves of a prize of `gold`. */
int tier_gold(const struct match *match, int gold);

#endif
