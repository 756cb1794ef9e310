/*
 * Under rules with a `wreck_weapon`, a destroyed tank keeps its turn. It cannot move or use
 * anything, and fires only that weapon, of which it never runs out.
 */
#ifndef SIM_TANKS_WRECK_H
#define SIM_TANKS_WRECK_H

#include "sim/mode.h"
#include "sim/tanks/tank.h"

/* Whether one of match.tanks is a wreck that takes turns. One that has left the map takes none. */
static inline bool wreck_fires(const struct match *match, int tank)
{
    return match->setup.rules->wreck_weapon >= 0 && match->setup.mode->wrecks_fire &&
           match->phase == PHASE_ROUND && tank < match->setup.player_count &&
           !match->tanks[tank].alive && !tank_out_of_map(match->tanks[tank].at);
}

/* The weapon that a player can always fire. */
static inline int wreck_or_plain_weapon(const struct match *match, int slot)
{
    return wreck_fires(match, slot) ? match->setup.rules->wreck_weapon : 0;
}

#endif
