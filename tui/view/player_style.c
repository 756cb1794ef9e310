#include "view/player_style.h"

#include "base/arith.h"
#include "base/text.h"

_Static_assert((int)INK_PLAYERS >= MAX_PLAYERS, "INK_PLAYERS < MAX_PLAYERS");

const char *player_style_shape(int slot)
{
    static const char *const shapes[] = {"●", "■", "▲", "◆", "★", "✚",
                                         "□", "△", "◇", "☆", "♠", "♣"};

    _Static_assert(COUNT_OF(shapes) >= MAX_PLAYERS, "shapes < MAX_PLAYERS");
    return shapes[slot];
}

void player_style_badge(char badge[BADGE_SIZE], const struct match *match, int slot)
{
    text_format(badge, BADGE_SIZE, "%s", player_style_shape(slot));
    if (match_has_teams(match))
        text_append(badge, BADGE_SIZE, "%c", 'A' + match->setup.teams[slot]);
}

int player_style_draw(struct canvas *canvas, int x, int y, int width,
                      const struct player_names *names, const struct match *match, int slot)
{
    char text[BADGE_SIZE + PLAYER_NAME_SIZE];

    player_style_badge(text, match, slot);
    if (width > text_width(text) + min(text_width(names->names[slot]), 2))
        text_append(text, sizeof text, " %s", names->names[slot]);
    return canvas_fit(canvas, x, y, width, pen(player_style_ink(slot)), text);
}

void player_style_use_teams(struct style *style, const struct match *match)
{
    for (int slot = 0; slot < match->setup.player_count; slot++)
        style->team_shifts[slot] = (signed char)(match->setup.teams[slot] - slot);
}
