/* Who the players are, as the screen shows them: a name, a colour and a shape each. */
#ifndef VIEW_CAST_H
#define VIEW_CAST_H

#include "sim/match.h"
#include "view/canvas.h"

enum { CAST_NAME_SIZE = 128, BADGE_SIZE = 8 };

struct cast {
    char names[MAX_PLAYERS][CAST_NAME_SIZE];
};

static inline enum ink cast_ink(int slot)
{
    return (enum ink)(INK_PLAYER + slot);
}

const char *cast_shape(int slot);

/* The player's shape and, in a match with teams, the team's letter: "●" or "●A". */
void cast_badge(char badge[BADGE_SIZE], const struct match *match, int slot);

/* Draws the badge and the name in at most `width` columns, and returns the column after them. */
int cast_draw(struct canvas *canvas, int x, int y, int width, const struct cast *cast,
              const struct match *match, int slot);

#endif
