#include "panels/hud_players.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/animation/shown_tank.h"
#include "view/scene/shells.h"

/* Columns. */
enum {
    FAIR_WIDTH = 26, /* of a player: a name, the HP, and "drowning -22" or a bar */
    FAIR_NAME = 10,
    HP_FIGURE = 5, /* with a space on each side */
    SHORTEST_BAR = 3,
    FAIR_BAR = 7,
    LONGEST_BAR = 14,
};

enum { NOTE_SIZE = 256 };

int hud_players_rows(int count, int width)
{
    return count > 2 && count * FAIR_WIDTH >= width ? 2 : 1;
}

/* A harmless status comes with the glyph that stands for it on the field. */
static void join(char note[NOTE_SIZE], const struct rules *rules, const struct style *style,
                 const struct circumstance list[], int count, enum wording wording)
{
    *note = '\0';
    for (int i = 0; i < count; i++) {
        text_append(note, NOTE_SIZE, "%s", i ? ", " : "");
        if (list[i].status >= 0 && !list[i].grave && wording != WORDING_BARE)
            text_append(note, NOTE_SIZE, "%lc ",
                        (wint_t)look_glyph(&rules->statuses[list[i].status].look, style, 0));
        text_append(note, NOTE_SIZE, "%s", list[i].texts[wording]);
    }
}

/*
 * Words a tank's circumstances in at most `room` columns, as many and as fully as that allows. The
 * fullest wording must also leave `bar` columns. Returns whether the first of them is grave.
 */
static bool word_note(char note[NOTE_SIZE], const struct animation *animation,
                      const struct style *style, int slot, int room, int bar)
{
    struct circumstance list[MAX_CIRCUMSTANCES];
    int count = shown_tank_circumstances(animation, slot, list);

    for (int named = count; named > 0; named--) {
        /* The cost of a grave one matters more than the name of another. */
        enum wording last = named > 1 && list[0].harm > 0 ? WORDING_SHORT : WORDING_BARE;

        for (enum wording wording = WORDING_FULL; wording <= last; wording++) {
            join(note, animation->match.setup.rules, style, list, named, wording);
            if (text_width(note) <= room - (wording == WORDING_FULL ? bar : 0))
                return list[0].grave;
        }
    }
    *note = '\0';
    return false;
}

/* `head` is the most columns for the badge and the name, and `bar` the most for the bar. */
static void draw_player(const struct hud *hud, const struct animation *animation,
                        struct canvas *canvas, struct rect room, int head, int bar, int slot)
{
    const struct tank *tank = &animation->tanks[slot].tank;
    int x = 1 + player_style_draw(canvas, room.x, room.y, head, &animation->names,
                                  &animation->match, slot);
    bool away = hud->away >> slot & 1;
    char hp[16], note[NOTE_SIZE];

    if (!tank->alive) {
        canvas_text(canvas, x, room.y, pen(INK_FAINT), _("out"));
        return;
    }
    text_format(hp, sizeof hp, "%d", max(tank->hp, 0));

    int spare = room.x + room.width - x - text_width(hp) - 1;
    bool grave =
        word_note(note, animation, &canvas->style, slot, spare - 1, min(bar, FAIR_BAR) + 2);

    bar = min(bar, spare - 1 - (*note ? text_width(note) + 2 : 0));
    if (away && bar >= text_width(_("away"))) {
        x = canvas_text(canvas, x, room.y, pen(INK_BAD), _("away")) + 1;
        away = false;
    } else if (bar >= SHORTEST_BAR) {
        hud_bar(canvas, x, room.y, bar, tank->hp, tank->full_hp, player_style_ink(slot));
        x += bar + 1;
    }
    x = canvas_printf(canvas, x, room.y, pen(tank->hp * 3 <= tank->full_hp ? INK_BAD : INK_TEXT),
                      "%s%s", hp, away ? "?" : "");
    canvas_text(canvas, x + 1, room.y, grave ? pen_bold(INK_BAD) : pen(INK_DIM), note);
}

/* Every bar has the length that the longest name leaves, but gives way to its tank's note. */
void hud_players_draw(const struct hud *hud, const struct animation *animation,
                      struct canvas *canvas, struct rect area)
{
    int count = animation->match.setup.player_count;
    int across = (count + area.height - 1) / area.height, width = area.width / across;
    int badge = match_has_teams(&animation->match) ? 3 : 2, name = 0;

    for (int slot = 0; slot < count; slot++)
        name = max(name, text_width(animation->names.names[slot]));

    int head = clamp(badge + min(name, max(FAIR_NAME, width / 2)), 1, max(width - HP_FIGURE, 1));
    for (int slot = 0; slot < count; slot++)
        draw_player(
            hud, animation, canvas,
            (struct rect){area.x + 1 + slot % across * width, area.y + slot / across, width, 1},
            head, min(LONGEST_BAR, width - head - 2 - HP_FIGURE), slot);
}
