/* The row of the HUD that tells how a battle on a site stands: hull, hope and enemies. */
#ifndef MODES_EXPEDITION_BATTLE_BAR_H
#define MODES_EXPEDITION_BATTLE_BAR_H

#include "view/animation/animation.h"

/* The mode's `replaces_players`. */
bool battle_bar_is_shown(const struct match *match);
/* The mode's `draw_players`. */
void battle_bar_draw(struct canvas *canvas, struct rect row, const struct animation *animation);

#endif
