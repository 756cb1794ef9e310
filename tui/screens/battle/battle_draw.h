/* What the battle screen adds to the picture of the field. */
#ifndef SCREENS_BATTLE_BATTLE_DRAW_H
#define SCREENS_BATTLE_BATTLE_DRAW_H

#include "screens/battle/battle_state.h"

void battle_draw(struct screen *screen, struct canvas *canvas, int64_t now);

#endif
