/* Who the players are, as the screen shows them: a name, a colour and a shape each. */
#ifndef VIEW_PLAYER_STYLE_H
#define VIEW_PLAYER_STYLE_H

#include "canvas/canvas.h"
#include "sim/match.h"

enum { PLAYER_NAME_SIZE = 128, BADGE_SIZE = 8 };

struct player_names {
    char names[MAX_PLAYERS][PLAYER_NAME_SIZE];
};

static inline enum ink player_style_ink(int slot)
{
    return (enum ink)(INK_PLAYER + slot);
}

const char *player_style_shape(int slot);

/* The player's shape and, in a match with teams, the team's letter: "●" or "●A". */
void player_style_badge(char badge[BADGE_SIZE], const struct match *match, int slot);

/* Draws the badge and the name in at most `width` columns, and returns the column after them. */
int player_style_draw(struct canvas *canvas, int x, int y, int width,
                      const struct player_names *names, const struct match *match, int slot);

/* Changes a style so that whatever is in a player's ink has the colour of their team. */
void player_style_use_teams(struct style *style, const struct match *match);

#endif
