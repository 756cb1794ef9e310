/* Making the tank of an enemy, a ward or a convoy, as its kind and the stop's twists have it. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_MUSTER_H
#define MODES_EXPEDITION_SIM_BATTLE_MUSTER_H

#include "modes/expedition/sim/stops.h"

enum { PLAYER_TEAM = 0, ENEMY_TEAM = 1 };

/* What a player of a kind starts with, in a team. */
struct start muster_start(const struct match *match, const struct stop *stop, int kind, int team);

/*
 * Makes a unit of the tank that has just been placed in a slot. It gets its kind's HP in place of
 * its class's, though upgrades still add to them, and its statuses and objects.
 */
void muster_finish(struct match *match, const struct stop *stop, int slot, int kind);

/* Stands an object a little way from a tank: to its right if `way` is 1, and left if it is -1. */
void muster_object(struct match *match, int object, int owner, int slot, int way);

#endif
