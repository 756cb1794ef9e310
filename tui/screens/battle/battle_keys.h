/* What keys and the mouse do in a battle. */
#ifndef SCREENS_BATTLE_BATTLE_KEYS_H
#define SCREENS_BATTLE_BATTLE_KEYS_H

#include "screens/battle/battle_state.h"

void battle_key(struct screen *screen, const struct key *key, enum action action);

#endif
