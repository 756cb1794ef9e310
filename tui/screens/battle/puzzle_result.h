/* How a puzzle ended, over the ground as it was left. */
#ifndef SCREENS_BATTLE_PUZZLE_RESULT_H
#define SCREENS_BATTLE_PUZZLE_RESULT_H

#include "screens/battle/battle_state.h"

void puzzle_result_open(struct battle *battle);

#endif
