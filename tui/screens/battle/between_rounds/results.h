/* How a round ended and, after the last, the match. */
#ifndef SCREENS_BATTLE_BETWEEN_ROUNDS_RESULTS_H
#define SCREENS_BATTLE_BETWEEN_ROUNDS_RESULTS_H

#include "screens/battle/battle_state.h"

void results_open(struct battle *battle);

#endif
