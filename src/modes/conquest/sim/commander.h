/* The leaves of a commander: the tree that hands out tasks to the computer players of a side. */
#ifndef MODES_CONQUEST_SIM_COMMANDER_H
#define MODES_CONQUEST_SIM_COMMANDER_H

#include "ai/leaf.h"

extern const struct leaf commander_leaves[];

#endif
