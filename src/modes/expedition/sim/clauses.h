/* The clauses that a run is played under: those of its tier, and the twist of a daily run. */
#ifndef MODES_EXPEDITION_SIM_CLAUSES_H
#define MODES_EXPEDITION_SIM_CLAUSES_H

#include "modes/expedition/sim/content.h"

/* The run's clauses from index 0: its tiers' in order, and then its twist. NULL past the last. */
const struct clause *clause_at(const struct match *match, int index);

/* How much the run's clauses leave of a repair of `hp` HP. */
int clauses_repair(const struct match *match, int hp);
/* How much the run's clauses leave of a prize of `gold`. */
int clauses_gold(const struct match *match, int gold);
/* Whether a clause of the run forbids giving up an upgrade. */
bool clauses_bolt_upgrades(const struct match *match);

#endif
