/* What a stop offers the player: the answers to an encounter, a depot's wares, or a prize. */
#ifndef MODES_EXPEDITION_SIM_OFFERS_H
#define MODES_EXPEDITION_SIM_OFFERS_H

#include "modes/expedition/sim/stops.h"

/* Each option is as it applies to this run: drawn, at the region's prices, under the clauses. */
struct options {
    int count;
    struct encounter_option of[MAX_ANSWERS];
};

/*
 * The answers to the encounter at a stop. For a stop that lies ahead, what is drawn is what the
 * player's present build would find there.
 */
struct options offers_answers(const struct match *match, const struct stop *stop);
/* The answers or the prizes that the player chooses from now. There are none in other stages. */
struct options offers_now(const struct match *match);
/* What an option gives and costs in this run, in a region. */
struct encounter_option offers_terms(const struct match *match, const struct region *region,
                                     const struct encounter_option *option);

/* Draws what the answers of the stop that was just entered hold, once and for all. */
void offers_fix(struct match *match);

#endif
