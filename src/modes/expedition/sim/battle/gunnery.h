/* How an enemy on a site chooses its victim and its aim. Stored runs depend on every choice. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_GUNNERY_H
#define MODES_EXPEDITION_SIM_BATTLE_GUNNERY_H

#include "modes/expedition/sim/state.h"

/* Has the enemy in a slot show its next attacks, as far as it finds victims for them. */
void gunnery_aim(struct match *match, int slot);

/* Whether an attack by the enemy in a slot may be aimed at the tank in `victim`, were it near. */
bool gunnery_may_choose(const struct match *match, int slot, const struct attack *attack,
                        int victim);

#endif
