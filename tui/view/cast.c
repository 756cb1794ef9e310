#include "view/cast.h"

#include "base/text.h"
#include "sim/arith.h"

const char *cast_shape(int slot)
{
    static const char *const shapes[MAX_PLAYERS] = {"●", "■", "▲", "◆", "★", "✚"};

    return shapes[slot];
}

void cast_badge(char badge[BADGE_SIZE], const struct match *match, int slot)
{
    text_format(badge, BADGE_SIZE, "%s", cast_shape(slot));
    if (match_has_teams(match))
        text_append(badge, BADGE_SIZE, "%c", 'A' + match->setup.teams[slot]);
}

int cast_draw(struct canvas *canvas, int x, int y, int width, const struct cast *cast,
              const struct match *match, int slot)
{
    char text[BADGE_SIZE + CAST_NAME_SIZE];

    cast_badge(text, match, slot);
    if (width > text_width(text) + min(text_width(cast->names[slot]), 2))
        text_append(text, sizeof text, " %s", cast->names[slot]);
    return canvas_fit(canvas, x, y, width, pen(cast_ink(slot)), text);
}
