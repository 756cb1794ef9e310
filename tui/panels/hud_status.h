/* The HUD's rows for what the active player holds, and has chosen for this turn. */
#ifndef PANELS_HUD_STATUS_H
#define PANELS_HUD_STATUS_H

#include "panels/hud.h"

void hud_weapons_draw(const struct animation *animation, struct canvas *canvas, struct rect row);
/*
 * Draws the angle, the weapon, the move and the items, and returns the column after them. Where the
 * layout has no row of hints it leaves room for one, and where it has none of weapons it counts
 * them.
 */
int hud_status_draw(const struct hud *hud, const struct animation *animation, struct canvas *canvas,
                    const struct hud_layout *layout);

#endif
