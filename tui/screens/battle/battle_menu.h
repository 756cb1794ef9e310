/* The battle's menu, and the dialogs that it leads to. */
#ifndef SCREENS_BATTLE_BATTLE_MENU_H
#define SCREENS_BATTLE_BATTLE_MENU_H

#include "screens/battle/battle_state.h"

void battle_open_menu(struct battle *battle);

#endif
