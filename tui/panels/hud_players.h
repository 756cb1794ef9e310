/* The HUD's rows of players: each one's name, HP and circumstances. */
#ifndef PANELS_HUD_PLAYERS_H
#define PANELS_HUD_PLAYERS_H

#include "panels/hud.h"

/* The rows that `count` players would like to have, in `width` columns. */
int hud_players_rows(int count, int width);

void hud_players_draw(const struct hud *hud, const struct animation *animation,
                      struct canvas *canvas, struct rect area);

#endif
