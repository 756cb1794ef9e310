#include "screens/menus/setup.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/edition.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "format/translations.h"
#include "game/game.h"
#include "game/match_setup.h"
#include "game/roster.h"
#include "os/entropy.h"
#include "panels/map_preview.h"
#include "sim/mode.h"
#include "view/player_style.h"

#include <stdlib.h>
#include <string.h>

enum { VALUE_WIDTH = 23 };

/* The seats' rows come between ROW_START and ROW_ADD. */
enum row {
    ROW_START,
    ROW_SEAT,
    ROW_ADD,
    ROW_TEAMS,
    ROW_RULES,
    ROW_MAP,
    ROW_SEED,
    ROW_ROUNDS,
    ROW_SHOP,
    ROW_FIRING,
    ROW_TIME,
    ROW_MODE,
    ROWS
};

static const struct {
    const char *label, *advice;
    const char *prompt; /* if a value can be typed */
} rows[ROWS] = {
    [ROW_START] = {N_("Start"), "", NULL},
    [ROW_SEAT] = {"", N_("A person, at this keyboard."),
                  N_("A name, or ai:NAME (nothing removes the player)")},
    [ROW_ADD] = {N_("Add a player"), N_("A match takes 2 to 6."), NULL},
    [ROW_TEAMS] = {N_("Teams"),
                   N_("Allies take turns as one side and share a score. Blasts still hurt them."),
                   N_("A team for each player, as in A B A B")},
    [ROW_RULES] = {N_("Rules"), "", N_("A rule set's name or file")},
    [ROW_MAP] = {N_("Map"), "", N_("A map's name, its file or a PNG")},
    [ROW_SEED] = {N_("Seed"), N_("The same seed and landscape always give the same map."),
                  N_("Seed")},
    [ROW_ROUNDS] = {N_("Rounds"), N_("The most that the match can take."), N_("Rounds")},
    [ROW_SHOP] = {N_("Shop"), N_("It opens before each round."), NULL},
    [ROW_FIRING] = {N_("Firing"), N_("With charge only, timing counts: nothing fires at the pin."),
                    NULL},
    [ROW_TIME] = {N_("Time"), N_("For each turn. When it runs out, the gun fires as it stands."),
                  NULL},
    [ROW_MODE] = {N_("Mode"),
                  N_("In conquest two teams fight for points, and nobody is out for long. In "
                     "breakthrough they attack in turn."),
                  NULL},
};

struct setup_screen {
    struct screen screen;
    char title[TITLE_SIZE];
    void (*start)(void *context, const struct header *header);
    void *context;
    struct header header;
    struct menu menu;
    struct game *preview; /* NULL if the header is at fault, as `error` says */
    struct error error;
    struct match placed; /* with the tanks on it */
};

static enum row row_at(const struct setup_screen *setup, int index)
{
    int seats = setup->header.seat_count;

    return index == 0 ? ROW_START : index <= seats ? ROW_SEAT : (enum row)(index - seats + 1);
}

static void refresh(struct setup_screen *setup)
{
    struct header header;

    header_copy(&header, &setup->header);
    roster_number_twins(&header);
    game_free(setup->preview);
    setup->preview = game_new(&header, &setup->error);
    header_free(&header);
    setup->menu.count = ROWS - 1 + setup->header.seat_count;
    if (setup->preview) {
        setup->placed = setup->preview->match;
        match_begin_round(&setup->placed);
    }
}

static bool type_seat(struct setup_screen *setup, const char *text, struct error *error)
{
    struct header *header = &setup->header;
    int slot = setup->menu.cursor - 1;

    if (!*text && header->seat_count == MIN_PLAYERS)
        return error_set(error, _("a match takes at least %d players"), MIN_PLAYERS);
    if (!*text) {
        match_setup_remove_seat(header, slot);
        return true;
    }
    return roster_seat(&header->seats[slot], text, error) == LOOKUP_FOUND;
}

static bool type_teams(struct header *header, const char *text, struct error *error)
{
    struct header trial = *header;

    if (!roster_teams(&trial, text, error))
        return false;
    *header = trial;
    return true;
}

static bool type_value(struct setup_screen *setup, const char *text, struct error *error)
{
    struct header *header = &setup->header;
    long long number;

    switch (row_at(setup, setup->menu.cursor)) {
    case ROW_SEAT:
        return type_seat(setup, text, error);
    case ROW_TEAMS:
        return type_teams(header, text, error);
    case ROW_RULES:
        return content_rules(header, text, error) == LOOKUP_FOUND;
    case ROW_MAP:
        return content_map(header, text, error) == LOOKUP_FOUND;
    case ROW_SEED:
        if (!text_to_number(text, 0, UINT32_MAX, &number))
            return error_set(error, _("a seed is a number from 0 to 4294967295"));
        header->map_seed = (uint32_t)number;
        return true;
    default:
        if (!text_to_number(text, 1, MAX_ROUNDS, &number))
            return error_set(error, _("a match has 1 to %d rounds"), MAX_ROUNDS);
        header->rounds = (int)number;
        return true;
    }
}

static bool typed(void *context, const char *text, struct error *error)
{
    char trimmed[1024];

    text_trim(trimmed, sizeof trimmed, text);
    if (!type_value(context, trimmed, error))
        return false;
    refresh(context);
    return true;
}

static void step_value(struct setup_screen *setup, enum row row, int step)
{
    struct header *header = &setup->header;

    if (row == ROW_SEAT)
        match_setup_step_seat(header, setup->menu.cursor - 1, step,
                              setup->screen.app->settings.name);
    else if (row == ROW_ADD && step > 0 && header->seat_count < MAX_SEATS)
        match_setup_add_seat(header);
    else if (row == ROW_ADD && step < 0 && header->seat_count > MIN_PLAYERS)
        match_setup_remove_seat(header, header->seat_count - 1);
    else if (row == ROW_TEAMS)
        match_setup_step_teams(header, step);
    else if (row == ROW_MODE)
        match_setup_step_mode(header, step);
    else if (row == ROW_RULES)
        match_setup_step_rules(header, step);
    else if (row == ROW_MAP)
        match_setup_step_map(header, step);
    else if (row == ROW_TIME)
        header->aim_time = match_setup_step_time(header->aim_time, step);
    else if (row == ROW_SEED)
        header->map_seed += (uint32_t)step;
    else if (row == ROW_ROUNDS)
        header->rounds = header->mode->rounds ? header->mode->rounds
                                              : clamp(header->rounds + step, 1, MAX_ROUNDS);
    header->no_shop ^= row == ROW_SHOP;
    header->charge_only ^= row == ROW_FIRING;
    if (row == ROW_ADD)
        setup->menu.cursor = header->seat_count + 1;
    refresh(setup);
}

static void start(struct setup_screen *setup)
{
    struct error error;

    if (!setup->preview)
        return;
    if (!match_setup_keep(&setup->header, &error))
        app_notify(setup->screen.app, _("This set-up is not remembered: %s"), error.text);
    app_pop(&setup->screen);
    setup->start(setup->context, &setup->preview->header);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct setup_screen *setup = (struct setup_screen *)screen;
    enum menu_result result = menu_key(&setup->menu, key, action);
    enum row row = row_at(setup, setup->menu.cursor);

    if (result == MENU_BACK)
        app_pop(screen);
    else if (result == MENU_CHOSEN && row == ROW_START)
        start(setup);
    else if (result == MENU_CHOSEN && rows[row].prompt)
        dialog_prompt(
            screen->app,
            &(struct prompt){.label = _(rows[row].prompt), .entered = typed, .context = setup});
    else if (result != MENU_NOTHING)
        step_value(setup, row, result == MENU_LESS ? -1 : 1);
}

static void describe_value(const struct setup_screen *setup, enum row row, char *text, size_t size)
{
    const struct header *header = &setup->header;

    *text = '\0';
    if (row == ROW_TEAMS) {
        for (int slot = 0; slot < header->seat_count; slot++)
            if (header->seats[slot].team)
                text_append(text, size, "%s%c", *text ? " " : "",
                            'A' + header->seats[slot].team - 1);
        text_append(text, size, "%s", *text ? "" : _("none"));
    } else if (row == ROW_RULES) {
        text_format(text, size, "%s", D_(edition_name(header->rules).text));
    } else if (row == ROW_MAP) {
        text_format(text, size, "%s", *header->map ? D_(edition_name(header->map).text) : _("any"));
    } else if (row == ROW_SEED || row == ROW_ROUNDS) {
        text_format(text, size, "%u",
                    row == ROW_SEED ? header->map_seed : (unsigned)header->rounds);
    } else if (row == ROW_MODE) {
        text_format(text, size, "%s", _(header->mode->title));
    } else if (row == ROW_SHOP) {
        text_format(text, size, "%s",
                    (setup->preview ? &setup->preview->header : header)->no_shop
                        ? _("closed")
                        : _(NC_("shop", "open")));
    } else if (row == ROW_TIME) {
        text_format(text, size, header->aim_time ? _("%d s") : _("no limit"), header->aim_time);
    } else if (row == ROW_FIRING) {
        text_format(text, size, header->charge_only ? _("charge only") : _("any way"));
    }
}

static int label_width(void)
{
    int width = 2 + max(text_width(_("computer")), text_width(_("person")));

    for (int row = ROW_TEAMS; row < ROWS; row++)
        width = max(width, text_width(_(rows[row].label)));
    return width + 1;
}

static void draw_entry(void *context, struct canvas *canvas, struct rect area, int index)
{
    const struct setup_screen *setup = context;
    enum row row = row_at(setup, index);
    char value[NAME_SIZE];

    if (row == ROW_SEAT) {
        const struct seat *seat = &setup->header.seats[index - 1];

        canvas_printf(canvas, area.x, area.y, pen(player_style_ink(index - 1)), "%s %s",
                      player_style_shape(index - 1), *seat->ai ? _("computer") : _("person"));
        text_format(value, sizeof value, "%s", translations_seat(seat).text);
    } else {
        bool full = row == ROW_ADD && setup->header.seat_count == MAX_SEATS;

        canvas_text(canvas, area.x, area.y,
                    row == ROW_START ? pen_bold(INK_GOOD) : pen(full ? INK_FAINT : INK_TEXT),
                    _(rows[row].label));
        describe_value(setup, row, value, sizeof value);
    }
    if (*value) {
        bool chosen = index == setup->menu.cursor;
        int x = canvas_text(canvas, area.x + label_width(), area.y, pen(INK_ACCENT),
                            chosen ? "‹ " : "  ");

        x = canvas_fit(canvas, x, area.y, area.width - label_width() - 4, pen(INK_STRONG), value);
        canvas_text(canvas, x, area.y, pen(INK_ACCENT), chosen ? " ›" : "");
    }
}

static const char *advice(const struct setup_screen *setup)
{
    const struct game *game = setup->preview;
    enum row row = row_at(setup, setup->menu.cursor);

    if (row == ROW_SEAT && game->trees[setup->menu.cursor - 1])
        return opponent_blurb(game_tree(game, setup->menu.cursor - 1));
    if (row == ROW_RULES)
        return D_(game->rules->blurb);
    if ((row == ROW_MAP || row == ROW_START) && game->header.map_warning_count > 0)
        return game->header.map_warnings[0].text;
    if (row == ROW_MAP || row == ROW_START)
        return game->map ? D_(game->map->blurb) : D_(game->match.setup.landscape->blurb);
    return _(rows[row].advice);
}

static void draw_preview(const struct setup_screen *setup, struct canvas *canvas, struct rect area)
{
    int rows_below = 1 + max(setup->preview ? prose_height(advice(setup), area.width - 2) : 0, 3);
    struct rect frame = {area.x, area.y, area.width,
                         min(map_preview_rows(area.width), area.height - rows_below)};
    struct rect text = {area.x + 1, area.y + frame.height + 1, area.width - 2, rows_below - 1};
    const struct match *match = &setup->placed;

    if (!setup->preview) {
        prose_draw(canvas, area, pen(INK_BAD), setup->error.text, 0);
        return;
    }
    map_preview_draw(canvas, frame, match, D_(edition_name(setup->preview->header.map).text));
    prose_draw(canvas, text, pen(INK_DIM), advice(setup), 0);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct setup_screen *setup = (struct setup_screen *)screen;
    enum row row = row_at(setup, setup->menu.cursor);
    const struct hint hints[] = {
        {ACTION_CHOOSE, ACTION_NONE,
         row == ROW_START   ? N_("start")
         : rows[row].prompt ? N_("type")
                            : N_("choose")},
        {ACTION_UP, ACTION_DOWN, N_("move")},
        {ACTION_LEFT, ACTION_RIGHT, row == ROW_ADD ? N_("remove, add") : N_("change")},
        {ACTION_BACK, ACTION_NONE, N_("back")},
        {ACTION_HELP, ACTION_NONE, N_("help")}};
    int width = canvas->width - 4,
        list_width = label_width() + max(VALUE_WIDTH, text_width(_("Last standing")) + 6);
    struct rect room = canvas_panel(
        canvas, width, min(canvas->height - 2, max(map_preview_rows(width - list_width) + 7, 21)),
        setup->title);

    (void)now;
    menu_draw(&setup->menu, canvas, (struct rect){room.x, room.y + 1, list_width, room.height - 3},
              draw_entry, setup);
    draw_preview(setup, canvas,
                 (struct rect){room.x + list_width + 1, room.y + 1, room.width - list_width - 1,
                               room.height - 2});
    hints_draw(screen->app, canvas, (struct rect){room.x, room.y + room.height - 1, room.width, 1},
               hints, COUNT_OF(hints));
}

static void close_setup(struct screen *screen)
{
    struct setup_screen *setup = (struct setup_screen *)screen;

    game_free(setup->preview);
    header_free(&setup->header);
}

void setup_open(struct app *app, const char *title,
                void (*start_match)(void *context, const struct header *header), void *context)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = close_setup};
    struct setup_screen *setup = app_push(app, &ops, sizeof *setup);

    setup->screen.keymaps = KEYMAP_MENU;
    setup->screen.help =
        N_("Left and Right change a line, and choosing it lets you type: a name, a "
           "seed, or the file of an opponent, a rule set or a map. People share this keyboard.");
    text_format(setup->title, sizeof setup->title, "%s", title);
    setup->start = start_match;
    setup->context = context;
    match_setup_recall(&setup->header, app->settings.name);
    refresh(setup);
}
