/* Whole expeditions played by a computer player, and what they add up to. */
#ifndef ARENA_RUNS_H
#define ARENA_RUNS_H

#include "arena/arena.h"
#include "modes/expedition/sim/state.h"

struct run_tally {
    int64_t runs, wins;
};

/* All zeroes is no runs. */
struct run_totals {
    struct run_tally all;
    int64_t battles, turns; /* the player's own */
    int64_t past_two_battles;
    int64_t ended_in[MAX_STOPS]; /* lost runs, by their last battle's number */
    int64_t ended_by[MAX_REGIONS][BATTLE_KINDS][MAX_PLANS_OF_KIND]; /* and by which battle it was */
    struct run_tally classes[MAX_CLASSES], upgrades[MAX_UPGRADES];
};

void runs_merge(struct run_totals *sum, const struct run_totals *part);
/* Plays run number `index`, from 0, each on the next seed. */
bool runs_play(const struct arena *arena, int index, struct run_totals *totals,
               struct error *error);

#endif
