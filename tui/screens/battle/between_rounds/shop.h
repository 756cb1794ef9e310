/* One player's visit to the shop. Purchases stay in a basket, and go to the source at the end. */
#ifndef SCREENS_BATTLE_BETWEEN_ROUNDS_SHOP_H
#define SCREENS_BATTLE_BETWEEN_ROUNDS_SHOP_H

#include "screens/battle/battle_state.h"

void shop_open(struct battle *battle, int slot);

#endif
