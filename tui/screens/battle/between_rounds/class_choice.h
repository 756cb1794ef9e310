/* One player's choice of class, with each shown in action. */
#ifndef SCREENS_BATTLE_BETWEEN_ROUNDS_CLASS_CHOICE_H
#define SCREENS_BATTLE_BETWEEN_ROUNDS_CLASS_CHOICE_H

#include "screens/battle/battle_state.h"

void class_choice_open(struct battle *battle, int slot);

#endif
