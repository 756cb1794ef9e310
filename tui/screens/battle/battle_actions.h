/* What a battle's keys, its menu, the shop and the results can all ask for. */
#ifndef SCREENS_BATTLE_BATTLE_ACTIONS_H
#define SCREENS_BATTLE_BATTLE_ACTIONS_H

#include "screens/battle/battle_state.h"

/* Does an action that is the same whoever's turn it is. */
void battle_do(struct battle *battle, enum action action);

/* While aiming: chooses a weapon, or takes up or puts back an item; by number, or from a list. */
void battle_choose(struct battle *battle, int shop_item);
void battle_open_inventory(struct battle *battle);

#endif
