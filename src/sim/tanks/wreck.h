/*
 * Under rules with a `wreck_weapon`, a destroyed tank keeps its turn. It cannot move or use
 * anything, and fires only that weapon, of which it never runs out.
 */
#ifndef SIM_TANKS_WRECK_H
#define SIM_TANKS_WRECK_H

#include "sim/mode.h"
#include "sim/tanks/tank.h"

static inline bool wrecks_take_turns(const struct match *match)
{
    return match->setup.rules->wreck_weapon >= 0 && match->setup.mode->wrecks_fire;
}

/* Whether one of match.tanks is a wreck that takes turns. It takes none while it is off the map. */
static inline bool wreck_fires(const struct match *match, int tank)
{
    return wrecks_take_turns(match) && match->phase == PHASE_ROUND &&
           tank < match->setup.player_count && !match->tanks[tank].alive &&
           !tank_out_of_map(match->tanks[tank].at);
}

/* The weapon that a player can always fire. */
static inline int wreck_or_plain_weapon(const struct match *match, int slot)
{
    return wreck_fires(match, slot) ? match->setup.rules->wreck_weapon : 0;
}

/* Where wrecks take turns, sets each that has fallen out of the map on the nearest ground. */
void wrecks_recover(struct match *match);

#endif
