/* What comes between the end of a round and its results: its best shot again, and a win. */
#ifndef SCREENS_BATTLE_BETWEEN_ROUNDS_MOMENTS_H
#define SCREENS_BATTLE_BETWEEN_ROUNDS_MOMENTS_H

#include "screens/battle/battle_state.h"

/* Returns false if there is nothing to show. */
bool moments_open(struct battle *battle);

/* Plays one turn of the battle's game again, under a caption. */
void moments_replay(struct battle *battle, int turn, const char *caption);

#endif
