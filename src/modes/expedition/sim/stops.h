/* An expedition's route. It follows from the seed and the chosen regions, and must never change. */
#ifndef MODES_EXPEDITION_SIM_STOPS_H
#define MODES_EXPEDITION_SIM_STOPS_H

#include "modes/expedition/sim/state.h"

enum { MAX_TWISTS = MAX_TIERS + 8 };

/* One place on the route. `step` counts from the start of the run. */
struct stop {
    int step, row;
    const struct region *region;
    enum stop_kind kind;
    uint32_t seed;
    const struct encounter *encounter; /* NULL for a battle */
    const struct battle_plan *plan;    /* NULL for an encounter, unless its one shot was chosen */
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
/* The region that is the choice `choice`, from 0, for a part; or NULL if it has fewer. */
const struct region *stops_offered_region(const struct match *match, int part, int choice);
/* The part that the next step lies in. */
int stops_next_part(const struct match *match);
/* How many steps a run has, in all its parts. */
int stops_step_count(const struct match *match);
/* The region that a step lies in, and in `*first` its first step. */
const struct region *stops_region(const struct match *match, int step, int *first);
/* How many stops lie side by side at a step. */
int stops_at_step(const struct match *match, int step);
struct stop stop_at(const struct match *match, int step, int row);
/* The stop that was entered last. There must be one. */
struct stop stop_current(const struct match *match);
/* The number, from 1, of the battle that was begun last. An event's one shot is no battle. */
int stops_battle_number(const struct match *match);
/*
 * The answer at the step `from` if it has a twist for the battle at the later step `to`; else NULL.
 * An answer's twist is for the next battle.
 */
const struct encounter_option *stops_omen(const struct match *match, int from, int to);
/* Whether a way leads from the row `from` at the step before `step` to the row `to` at `step`. */
bool stops_are_linked(const struct match *match, int step, int from, int to);

#endif
