/* Setting out an expedition's battle: its ground, its tanks, its flag and its flood. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_BATTLEFIELD_H
#define MODES_EXPEDITION_SIM_BATTLE_BATTLEFIELD_H

#include "modes/expedition/sim/stops.h"

/*
 * Makes the ground and places the tanks for the stop that was entered last. The player's tank keeps
 * its HP.
 */
void battlefield_set(struct match *match);
/* Makes a copy of a match show a battle anywhere on the route, as it would begin. */
void battlefield_preview(struct match *copy, int step, int row);

/*
 * A hash of a battle's aim, the kinds of its first enemies, and its landscape or else its region
 * and site. Two battles that share it are the same battle on other dice.
 */
uint32_t battlefield_signature(const struct rules *rules, const struct stop *stop);

#endif
