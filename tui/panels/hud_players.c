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
 * fullest wording must also leave room for a bar. Returns whether the first of them is grave.
 */
static bool word_note(char note[NOTE_SIZE], const struct animation *animation,
                      const struct style *style, int slot, int room)
{
    struct circumstance list[MAX_CIRCUMSTANCES];
    int count = shown_tank_circumstances(animation, slot, list);

    for (int named = count; named > 0; named--) {
        /* The cost of a grave one matters more than the name of another. */
        enum wording last = named > 1 && list[0].harm > 0 ? WORDING_SHORT : WORDING_BARE;

        for (enum wording wording = WORDING_FULL; wording <= last; wording++) {
            join(note, animation->match.setup.rules, style, list, named, wording);
            if (text_width(note) <= room - (wording == WORDING_FULL ? FAIR_BAR + 2 : 0))
                return list[0].grave;
        }
    }
    *note = '\0';
    return false;
}

/* One player's part of the rows. */
struct entry {
    int x, y; /* where the bar or else the HP begins */
    int bar;  /* the columns that the note leaves for a bar */
    bool grave;
    char hp[16], note[NOTE_SIZE];
};

/* Draws a player's badge and name in at most `head` columns, and lays the rest out. */
static void begin_entry(struct entry *entry, const struct animation *animation,
                        struct canvas *canvas, struct rect room, int head, int slot)
{
    entry->y = room.y;
    entry->x = 1 + player_style_draw(canvas, room.x, room.y, head, &animation->names,
                                     &animation->match, slot);
    text_format(entry->hp, sizeof entry->hp, "%d", max(animation->tanks[slot].tank.hp, 0));

    int spare = room.x + room.width - entry->x - text_width(entry->hp) - 2;
    entry->grave = word_note(entry->note, animation, &canvas->style, slot, spare);
    entry->bar = spare - (*entry->note ? text_width(entry->note) + 2 : 0);
}

static void end_entry(const struct entry *entry, const struct tank *tank, struct canvas *canvas,
                      int bar, bool away, int slot)
{
    int x = entry->x, y = entry->y;

    if (!tank->alive) {
        canvas_text(canvas, x, y, pen(INK_FAINT), _("out"));
        return;
    }
    if (away && entry->bar >= text_width(_("away"))) {
        x = canvas_text(canvas, x, y, pen(INK_BAD), _("away")) + 1;
        away = false;
    } else if (bar >= SHORTEST_BAR && entry->bar >= bar) {
        hud_bar(canvas, x, y, bar, tank->hp, tank->full_hp, player_style_ink(slot));
        x += bar + 1;
    }
    x = canvas_printf(canvas, x, y, pen(tank->hp * 3 <= tank->full_hp ? INK_BAD : INK_TEXT), "%s%s",
                      entry->hp, away ? "?" : "");
    canvas_text(canvas, x + 1, y, entry->grave ? pen_bold(INK_BAD) : pen(INK_DIM), entry->note);
}

/* All bars have one length, so that they can be compared. A long note takes the place of its bar.
 */
void hud_players_draw(const struct hud *hud, const struct animation *animation,
                      struct canvas *canvas, struct rect area)
{
    struct entry entries[MAX_PLAYERS];
    int count = animation->match.setup.player_count;
    int across = (count + area.height - 1) / area.height, width = area.width / across;
    int badge = match_has_teams(&animation->match) ? 3 : 2, name = 0;

    for (int slot = 0; slot < count; slot++)
        name = max(name, text_width(animation->names.names[slot]));

    int head = clamp(badge + min(name, max(FAIR_NAME, width / 2)), 1, max(width - HP_FIGURE, 1));
    int bar = min(LONGEST_BAR, width - head - 2 - HP_FIGURE);
    for (int slot = 0; slot < count; slot++) {
        struct rect room = {area.x + 1 + slot % across * width, area.y + slot / across, width, 1};

        begin_entry(&entries[slot], animation, canvas, room, head, slot);
        if (entries[slot].bar >= SHORTEST_BAR)
            bar = min(bar, entries[slot].bar);
    }
    for (int slot = 0; slot < count; slot++)
        end_entry(&entries[slot], &animation->tanks[slot].tank, canvas, bar, hud->away >> slot & 1,
                  slot);
}
