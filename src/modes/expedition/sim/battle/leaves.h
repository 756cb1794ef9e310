/* The actions with which a computer player reads the aims of a site's enemies: neodeol-ai(5). */
#ifndef MODES_EXPEDITION_SIM_BATTLE_LEAVES_H
#define MODES_EXPEDITION_SIM_BATTLE_LEAVES_H

#include "ai/leaf.h"

/* The mode's `leaves`. Each fails at once anywhere but in a battle on a site. */
extern const struct leaf battle_leaves[];

#endif
