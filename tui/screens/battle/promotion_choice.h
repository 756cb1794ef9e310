/* The active player's choice among the upgrades that a promotion offers. */
#ifndef SCREENS_BATTLE_PROMOTION_CHOICE_H
#define SCREENS_BATTLE_PROMOTION_CHOICE_H

#include "screens/battle/battle_state.h"

void promotion_choice_open(struct battle *battle);

#endif
