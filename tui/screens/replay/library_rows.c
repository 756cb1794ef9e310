#include "screens/replay/library_rows.h"

#include "base/arith.h"
#include "base/edition.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/translations.h"
#include "host/secrets.h"
#include "os/calendar.h"
#include "screens/field/mode_field.h"
#include "sim/mode.h"
#include "view/player_style.h"

#include <inttypes.h>

/* Columns, each with the gap that follows it. */
enum { DATE = 18, MAP = 12, WEAPON = 12, DAY = 12, WIDEST_PLAYERS = 80 };

/* Writes a column, and leaves `row` as what is right of it. */
static void put(struct canvas *canvas, struct rect *row, int width, struct pen pen,
                const char *text)
{
    canvas_fit(canvas, row->x, row->y, min(width - 1, row->width), pen, text);
    row->x += width;
    row->width -= width;
}

static void put_number(struct canvas *canvas, struct rect *row, int width, struct pen pen,
                       int number)
{
    char text[32];

    text_format(text, sizeof text, "%*.0d", width - 2, number);
    put(canvas, row, width, pen, text);
}

static int heading_width(const char *heading)
{
    return text_width(heading) + 2;
}

static int players_width(struct rect row)
{
    int room = row.width - DATE - MAP;

    return min(min(room / 2, room - text_width(_("unfinished: round %1$d of %2$d")) + 5),
               WIDEST_PLAYERS);
}

static int shooter_width(struct rect row)
{
    int figures =
        heading_width(_("DAMAGE")) + heading_width(_("COLLAPSE")) + heading_width(_("KILLS"));

    return clamp((row.width - figures - WEAPON - DAY) * 2 / 5, text_width(_("PLAYER")) + 1, 24);
}

void library_rows_draw_heads(struct canvas *canvas, struct rect row, bool best)
{
    int players = players_width(row), shooter = shooter_width(row);

    if (best) {
        put(canvas, &row, heading_width(_("DAMAGE")), pen(INK_DIM), _("DAMAGE"));
        put(canvas, &row, heading_width(_("COLLAPSE")), pen(INK_DIM), _("COLLAPSE"));
        put(canvas, &row, heading_width(_("KILLS")), pen(INK_DIM), _("KILLS"));
        put(canvas, &row, shooter, pen(INK_DIM), _("PLAYER"));
        put(canvas, &row, WEAPON, pen(INK_DIM), _("WEAPON"));
        put(canvas, &row, DAY, pen(INK_DIM), _("DATE"));
        put(canvas, &row, row.width, pen(INK_DIM), _("MATCH"));
    } else {
        put(canvas, &row, DATE, pen(INK_DIM), _("DATE"));
        put(canvas, &row, players, pen(INK_DIM), _("MATCH"));
        put(canvas, &row, MAP, pen(INK_DIM), _("MAP"));
        put(canvas, &row, row.width, pen(INK_DIM), _("RESULT"));
    }
}

void library_rows_name(char text[LISTING_SIZE], const struct library_entry *entry)
{
    if (entry->problem)
        text_clean(text, LISTING_SIZE, entry->id);
    else if (*entry->header.title)
        text_format(text, LISTING_SIZE, "%s", entry->header.title);
    else
        listing_players(text, &entry->header);
}

/* Names a match in `width` columns. Of a crowd that does not fit, the rest are only counted. */
static void name_within(char text[LISTING_SIZE], const struct library_entry *entry, int width)
{
    const struct header *header = &entry->header;
    const char *crowd = _("%1$s and %2$d more");
    char first[LISTING_SIZE];

    library_rows_name(text, entry);
    if (text_width(text) <= width || entry->problem || *header->title ||
        header->seat_count <= MIN_PLAYERS)
        return;
    text_format(text, LISTING_SIZE, crowd, "", header->seat_count - 1);
    text_shorten(first, sizeof first, translations_seat(&header->seats[0]).text,
                 max(width - text_width(text), 1));
    text_format(text, LISTING_SIZE, crowd, first, header->seat_count - 1);
}

static void draw_match_row(struct canvas *canvas, struct rect row,
                           const struct library_entry *entry)
{
    int players = players_width(row);
    char text[LISTING_SIZE];

    calendar_format(text, entry->began);
    put(canvas, &row, DATE, pen(INK_DIM), text);
    name_within(text, entry, players - 1);
    put(canvas, &row, players, pen(INK_STRONG), text);
    put(canvas, &row, MAP, pen(INK_TEXT), D_(edition_name(entry->header.map).text));
    if (entry->problem) {
        put(canvas, &row, row.width, pen(INK_BAD), _("cannot be read"));
        return;
    }
    listing_result(text, entry);
    put(canvas, &row, row.width + 1, pen(entry->finished ? INK_TEXT : INK_ACCENT), text);
}

static void draw_shot_row(struct canvas *canvas, struct rect row, const struct library_entry *entry,
                          const struct note *note)
{
    int shooter = shooter_width(row);
    char text[LISTING_SIZE];

    put_number(canvas, &row, heading_width(_("DAMAGE")), pen_bold(INK_STRONG), note->damage);
    put_number(canvas, &row, heading_width(_("COLLAPSE")), pen(INK_TEXT), note->collapse);
    put_number(canvas, &row, heading_width(_("KILLS")), pen(INK_TEXT), note->kills);
    put(canvas, &row, shooter, pen(player_style_ink(note->slot)),
        translations_seat(&entry->header.seats[note->slot]).text);
    put(canvas, &row, WEAPON, pen(INK_TEXT), D_(note->weapon));
    calendar_format(text, entry->began);
    text[sizeof "2026-12-25" - 1] = '\0';
    put(canvas, &row, DAY, pen(INK_DIM), text);
    name_within(text, entry, row.width);
    put(canvas, &row, row.width + 1, pen(INK_DIM), text);
}

void library_rows_draw_row(struct canvas *canvas, struct rect row, const struct listed *listed)
{
    if (listed->note)
        draw_shot_row(canvas, row, listed->entry, listed->note);
    else
        draw_match_row(canvas, row, listed->entry);
}

/* Writes a line if there is room for one, and leaves `rect` as what is below it. */
static void put_line(struct canvas *canvas, struct rect *rect, struct pen pen, const char *text)
{
    if (rect->height > 0)
        canvas_fit(canvas, rect->x, rect->y, rect->width, pen, text);
    rect->y++;
    rect->height--;
}

static void draw_scores(struct canvas *canvas, struct rect *rect, const struct library_entry *entry)
{
    enum { NAME = 24, SCORE = 11 };
    unsigned winners = entry->finished ? listing_ranking(entry).winners : 0;
    int name = min(rect->width - SCORE, NAME);
    char text[LISTING_SIZE];

    for (int slot = 0; slot < entry->header.seat_count && rect->height > 0; slot++) {
        text_format(text, sizeof text, "%s %s", player_style_shape(slot),
                    translations_seat(&entry->header.seats[slot]).text);
        canvas_fit(canvas, rect->x, rect->y, name, pen(player_style_ink(slot)), text);
        canvas_printf(canvas, rect->x + name, rect->y,
                      winners >> slot & 1 ? pen_bold(INK_STRONG) : pen(INK_TEXT), "%6d%s",
                      entry->scores[slot], winners >> slot & 1 ? _(" won") : "");
        put_line(canvas, rect, pen(INK_TEXT), "");
    }
}

static void draw_shot(struct canvas *canvas, struct rect *rect, const struct note *note,
                      const struct game *game)
{
    char text[LISTING_SIZE];

    text_format(text, sizeof text,
                note->collapse > 0 ? _("Turn %1$d: %2$d damage, %3$d by collapse")
                                   : _("Turn %1$d: %2$d damage"),
                note->turn, note->damage, note->collapse);
    put_line(canvas, rect, pen(INK_ACCENT), text);

    *text = '\0';
    if (game && note->turn <= game->match.turn) {
        const struct recap *recap = game_recap(game, note->turn);

        text_format(text, sizeof text, _("angle %1$.1f°, power %2$d, wind %3$+d"),
                    recap->command.angle / 10.0, recap->command.power, recap->wind);
    }

    int rows = prose_draw(canvas, *rect, pen(INK_DIM), text, 0);
    rect->y += max(rows, 1);
    rect->height -= max(rows, 1);
}

void library_rows_draw_card(struct canvas *canvas, struct rect rect, const struct listed *listed,
                            const struct game *game)
{
    const struct library_entry *entry = listed->entry;
    const struct header *header = &entry->header;
    char text[LISTING_SIZE];

    library_rows_name(text, entry);
    put_line(canvas, &rect, pen_bold(INK_STRONG), text);
    if (entry->problem)
        return;
    if (mode_field(header->mode)->describe_listed)
        mode_field(header->mode)->describe_listed(text, sizeof text, header);
    else if (secrets_hide_seed(entry))
        text_format(text, sizeof text, "%s", D_(edition_name(header->map).text));
    else
        text_format(text, sizeof text, _("%1$s, seed %2$lu"), D_(edition_name(header->map).text),
                    (unsigned long)header->map_seed);
    put_line(canvas, &rect, pen(INK_DIM), text);
    if (listed->note) {
        draw_shot(canvas, &rect, listed->note, game);
    } else {
        text_format(text, sizeof text,
                    Q_("%1$s rules, %2$d turn", "%1$s rules, %2$d turns", entry->turns),
                    D_(edition_name(header->rules).text), entry->turns);
        put_line(canvas, &rect, pen(INK_DIM), text);
        text_clean(text, sizeof text, entry->id);
        put_line(canvas, &rect, pen(INK_DIM), text);
    }
    put_line(canvas, &rect, pen(INK_TEXT), "");
    draw_scores(canvas, &rect, entry);
}
