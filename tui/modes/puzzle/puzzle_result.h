/* How a puzzle ended, over the ground as it was left. */
#ifndef MODES_PUZZLE_PUZZLE_RESULT_H
#define MODES_PUZZLE_PUZZLE_RESULT_H

#include "screens/battle/battle_state.h"

void puzzle_result_open(struct battle *battle);

#endif
