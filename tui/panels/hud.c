#include "panels/hud.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "panels/hud_players.h"
#include "panels/hud_status.h"
#include "panels/mode_panels.h"
#include "sim/field/flood.h"
#include "sim/mode.h"
#include "sim/tanks/tank.h"
#include "view/mode_view.h"
#include "view/player_style.h"

#include <stdlib.h>
#include <string.h>

enum {
    GAUGE_FIGURE = 6,
    NEAR_PIN = 12, /* the gauge lights from this far short of the pin */
    ROOMY_ROWS = 32,
    TWO_ROWS_WIDTH = 64, /* in fewer columns, a message is cut at one row */
};

static struct rect take_top(struct rect *area, int wanted)
{
    struct rect row = {area->x, area->y, area->width, wanted};

    area->y += wanted;
    area->height -= wanted;
    return row;
}

static struct rect take_bottom(struct rect *area, bool wanted)
{
    area->height -= wanted;
    return (struct rect){area->x, area->y + area->height, area->width, wanted};
}

struct hud_layout hud_layout(const struct hud *hud, struct rect area)
{
    struct hud_layout layout;
    int rows = area.width < 30 ? 0 : area.height, foot = area.y + area.height;

    layout.title = take_top(&area, rows >= 6);
    layout.players =
        take_top(&area, rows >= 20 ? hud_players_rows(hud->player_count, area.width) : rows >= 10);
    layout.mode_bar = take_top(&area, rows >= 12 && hud->has_mode_bar);
    layout.hints = take_bottom(&area, rows >= 22 && !hud->no_gauge);
    layout.status = take_bottom(&area, rows >= 14);
    layout.weapons = take_bottom(&area, rows >= ROOMY_ROWS && !hud->no_gauge);
    layout.gauge = take_bottom(&area, rows >= 18 && !hud->no_gauge);
    layout.message = take_bottom(&area, rows >= 8);
    layout.field = area;
    layout.field.height = clamp(foot - hud->covered_rows - area.y, 0, area.height);
    return layout;
}

static bool in_round(const struct animation *animation)
{
    return animation->match.phase == PHASE_ROUND;
}

static void draw_wind(const struct hud *hud, const struct animation *animation,
                      struct canvas *canvas, int x, int y)
{
    enum { VANES = 4 };
    const struct match *match = &animation->match;
    int limit = max(match->setup.rules->max_wind, VANES), wind = match->wind;
    int lit = (abs(wind) * VANES + limit - 1) / limit;
    int reader =
        hud->mine >> match->active & 1 || hud->mine & (hud->mine - 1) ? match->active : NOBODY;

    x = canvas_text(canvas, x, y, pen(INK_DIM), _("WIND "));
    for (int vane = -VANES; vane <= VANES; vane++) {
        bool blowing = vane * wind > 0 && abs(vane) <= lit;

        canvas_put(canvas, x++, y, pen(blowing ? INK_ACCENT : INK_FAINT),
                   blowing ? (wind < 0 ? L'◀' : L'▶')
                   : vane  ? L'·'
                           : L'│');
    }
    x = canvas_printf(canvas, x + 1, y, pen_bold(INK_ACCENT), wind ? "%+d" : " %d", wind);

    /* With one person at the keyboard, their forecast stays up through the others' turns. */
    for (int slot = 0; reader == NOBODY && slot < match->setup.player_count; slot++)
        reader = hud->mine >> slot & 1 ? slot : NOBODY;
    if (reader != NOBODY && hud->mine >> reader & 1 && !animation_fired(animation) &&
        in_round(animation) && match_has_forecast(match, reader))
        canvas_printf(canvas, x + 1, y, pen(INK_TEXT), _("next %+d"), match_next_wind(match));
}

static int draw_progress(const struct animation *animation, struct canvas *canvas, struct rect row)
{
    const struct match *match = &animation->match;
    int flood = flood_turns_left(match);
    char text[PROGRESS_SIZE];

    text_format(text, sizeof text, _("Round %1$d/%2$d"), max(match->round, 1), match->setup.rounds);
    if (mode_panels(match->setup.mode)->describe_progress)
        mode_panels(match->setup.mode)->describe_progress(text, animation);
    else if (in_round(animation) && flood == 0)
        text_append(text, sizeof text, _("  Flooding"));
    else if (in_round(animation) && match->flood.liquid != EMPTY)
        text_append(text, sizeof text, _("  Turn %1$d  Flood in %2$d"),
                    match->round_turn + !animation_fired(animation),
                    match->flood.dry_turns - match->round_turn);
    else if (in_round(animation) && match->setup.rules->flood.liquid != EMPTY)
        text_append(text, sizeof text, _("  Turn %d"),
                    match->round_turn + !animation_fired(animation));
    else if (in_round(animation))
        text_append(text, sizeof text, _("  Turn %1$d/%2$d"),
                    match->round_turn + !animation_fired(animation), match_turn_cap(match));
    return canvas_right(canvas, row.x + row.width - 1, row.y, pen(flood < 0 ? INK_DIM : INK_BAD),
                        text);
}

static void draw_title(const struct hud *hud, const struct animation *animation,
                       struct canvas *canvas, struct rect row)
{
    const int wind_width =
        text_width(_("WIND ")) + 14 +
        (in_round(animation) && match_has_forecast(&animation->match, animation->match.active)
             ? text_width(_("next %+d")) - 1
             : 0);
    const struct match *match = &animation->match;
    int end = row.width < 50 ? row.x + row.width : draw_progress(animation, canvas, row);
    int wind = min(row.x + row.width / 2 - 8, end - wind_width), x = row.x;
    int state_width = hud->state ? text_width(hud->state) + 2 : 0;

    if (row.width >= 64)
        draw_wind(hud, animation, canvas, wind, row.y);
    else
        wind = end;

    struct pen chip = {player_style_ink(match->active), PEN_KEEP, ATTR_BOLD | ATTR_REVERSE};
    if (mode_view_side_at_play(match)) {
        x = canvas_printf(canvas, x, row.y, chip, " %s ", mode_view_side_at_play(match));
    } else if (in_round(animation)) {
        const char *sentence = _("%s's turn");
        char name[PLAYER_NAME_SIZE], text[2 * PLAYER_NAME_SIZE];

        x = canvas_printf(canvas, x, row.y, chip, " %s ", player_style_shape(match->active));
        text_shorten(name, sizeof name, animation->names.names[match->active],
                     max(wind - x - text_width(sentence) - state_width, 4));
        text_format(text, sizeof text, sentence, name);
        x = canvas_printf(canvas, x, row.y, chip, "%s ", text);
    } else if (match->round > 0) {
        x = canvas_text(canvas, x + 1, row.y, pen_bold(INK_TEXT),
                        match->phase == PHASE_OVER ? _("Match over") : _("Round over"));
    }
    if (hud->state)
        canvas_fit(canvas, x + 1, row.y, wind - x - 2, pen_bold(INK_ACCENT), hud->state);
}

/* The rows that a text in `row` may take: the one above too, unless a tank or a sign is in that. */
static int rows_allowed(const struct canvas *canvas, struct rect row)
{
    for (int x = row.x; row.y > 0 && x < row.x + row.width; x++)
        if (canvas_at(canvas, x, row.y - 1)->attrs & ATTR_KEEP_CLEAR)
            return 1;
    return row.width < TWO_ROWS_WIDTH ? 1 : 2;
}

void hud_draw_line(struct canvas *canvas, struct rect row, struct pen pen, const char *text)
{
    int rows = clamp(prose_height(text, row.width - 2), 1, rows_allowed(canvas, row));
    struct rect area = {row.x, row.y + 1 - rows, row.width, rows};

    canvas_fill(canvas, area, pen_on(INK_TEXT, INK_BAR), ' ');
    if (rows > 1)
        prose_draw(canvas, (struct rect){area.x + 1, area.y, area.width - 2, rows}, pen, text, 0);
    else
        canvas_fit(canvas, row.x + 1, row.y, row.width - 2, pen, text);
}

/* As many of the story's sentences as fit. Only the first, or a weighty one, takes a second row. */
static void draw_message(const struct story *story, struct canvas *canvas, struct rect row)
{
    char text[STORY_SENTENCES * (NARRATION_SIZE + 1)] = "";

    for (const struct sentence *next = story->sentences; next < story->sentences + story->count;
         next++) {
        size_t length = strlen(text);
        int rows = next->weight >= WEIGHT_HARM ? 2 : prose_height(text, row.width - 2);

        text_append(text, sizeof text, "%s%s", length ? " " : "", next->text);
        if (length && prose_height(text, row.width - 2) > min(rows, rows_allowed(canvas, row)))
            text[length] = '\0';
    }
    hud_draw_line(canvas, row, pen(INK_STRONG), text);
}

static int gauge_label_width(void)
{
    return text_width(_("POWER")) + 2;
}

static int gauge_width(struct rect row)
{
    return row.width - gauge_label_width() - GAUGE_FIGURE;
}

int hud_power_at(const struct hud_layout *layout, int column)
{
    int along = column - layout->gauge.x - gauge_label_width();

    return along < 0
               ? -1
               : min((2 * along + 1) * POWER_MAX / (2 * gauge_width(layout->gauge)), POWER_MAX);
}

static void draw_gauge(const struct hud *hud, const struct animation *animation,
                       struct canvas *canvas, struct rect row)
{
    int width = gauge_width(row), left = row.x + gauge_label_width(), pin = animation->aim.power;
    int eighths = max(animation->charge, 0) * width * 8 / POWER_MAX;
    int pin_column = min(pin * width / POWER_MAX, width - 1);
    bool charging = animation->charge != NOT_CHARGING;
    bool lit = charging && !animation_busy(animation) && animation->charge >= pin - NEAR_PIN;
    enum ink ink = lit ? INK_FLAME : player_style_ink(animation->match.active);
    char shown[16];

    if (animation_fired(animation))
        ink = (enum ink)(INK_TRAIL + animation->turn.slot);
    canvas_text(canvas, row.x + 1, row.y,
                (struct pen){lit ? ink : INK_DIM, PEN_KEEP, lit ? ATTR_REVERSE : 0}, _("POWER"));
    for (int i = 0; i < width; i++) {
        int filled = clamp(eighths - i * 8, 0, 8);

        canvas_put(canvas, left + i, row.y, pen(filled ? ink : INK_FAINT), L"·▏▎▍▌▋▊▉█"[filled]);
    }
    canvas_put(canvas, left + pin_column, row.y,
               eighths > pin_column * 8 + 4 ? (struct pen){ink, PEN_KEEP, ATTR_REVERSE}
                                            : pen_bold(INK_ACCENT),
               L'▼');
    if (hud->prompt) {
        int room = pin_column < width / 2 ? left + width - text_width(hud->prompt) - 3 : left + 1;

        canvas_printf(canvas, room, row.y, pen_bold(INK_STRONG), " %s ", hud->prompt);
    }
    text_format(shown, sizeof shown, "%d", charging ? animation->charge : pin);
    canvas_right(canvas, row.x + row.width - 1, row.y, charging ? pen(ink) : pen_bold(INK_ACCENT),
                 shown);
}

struct rect hud_draw(const struct hud *hud, const struct animation *animation,
                     struct canvas *canvas, const struct hud_layout *layout)
{
    const struct rect bars[] = {layout->title, layout->mode_bar, layout->players, layout->message,
                                layout->gauge, layout->weapons,  layout->status,  layout->hints};
    struct rect hints = layout->status;
    bool one_aims = in_round(animation) && !mode_view_side_at_play(&animation->match);

    for (int i = 0; i < COUNT_OF(bars); i++)
        canvas_fill(canvas, bars[i], pen_on(INK_TEXT, INK_BAR), ' ');
    if (layout->title.height)
        draw_title(hud, animation, canvas, layout->title);
    if (layout->players.height && mode_panels_replace_players(&animation->match))
        mode_panels(animation->match.setup.mode)->draw_players(canvas, layout->players, animation);
    else if (layout->players.height)
        hud_players_draw(hud, animation, canvas, layout->players);
    if (layout->mode_bar.height && animation->match.round > 0)
        mode_panels(animation->match.setup.mode)
            ->draw_bar(canvas, layout->mode_bar, &animation->match);
    if (layout->message.height && !hud->no_story)
        draw_message(&animation->story, canvas, layout->message);
    if (layout->gauge.height && one_aims)
        draw_gauge(hud, animation, canvas, layout->gauge);
    if (layout->weapons.height && one_aims)
        hud_weapons_draw(animation, canvas, layout->weapons);
    if (layout->status.height && one_aims)
        hints.x = hud_status_draw(hud, animation, canvas, layout);
    hints.width = max(layout->status.x + layout->status.width - 1 - hints.x, 0);
    if (layout->hints.height)
        hints = (struct rect){layout->hints.x, layout->hints.y, layout->hints.width - 1, 1};
    return hints;
}
