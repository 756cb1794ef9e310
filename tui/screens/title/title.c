#include "screens/title/title.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "app/prefs.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/tally.h"
#include "game/operation.h"
#include "game/quick_match.h"
#include "host/identity/members.h"
#include "host/visitor.h"
#include "library/unfinished.h"
#include "os/clock.h"
#include "panels/logo.h"
#include "room/client/room_match.h"
#include "screens/battle/battle.h"
#include "screens/battle/resume.h"
#include "screens/menus/mode_menus.h"
#include "screens/menus/scorebook_notice.h"
#include "screens/menus/settings.h"
#include "screens/menus/setup.h"
#include "screens/replay/library.h"
#include "screens/room/lobby.h"
#include "screens/room/rooms.h"
#include "screens/title/demo_match.h"
#include "screens/title/host_panel.h"
#include "screens/workshop/workshop.h"

#include <stdlib.h>
#include <string.h>

enum {
    MENU_WIDTH = 28,
    SEARCH_SLICE_MS = 8,
    HOST_PANEL_WIDTH = 52,
    HOST_REFRESH_MS = 3000,
    IDLE_REFRESH_MS = 10000
};

/* Indices among all entries. Those of modes begin at FIRST_OF_MODES. */
enum { CONTINUE, QUICK_MATCH, TRIALS, FIRST_OF_MODES };

struct title {
    struct screen screen;
    struct demo_match demo;
    struct menu menu;
    struct unfinished unfinished; /* the match to continue */
    bool searching, drawn;
    bool had_focus;
    int suggested; /* the index among all entries of the one to try next, or CONTINUE for none */
    bool hosted, on_host_panel;
    struct host_panel host;
    int64_t host_due; /* when the host's panel is next to be refreshed */
};

static void continue_match(struct title *title)
{
    struct app *app = title->screen.app;

    if (!lobby_return(app, title->unfinished.found))
        resume_open(app, title->unfinished.found);
}

static void start_operation(void *context, int index)
{
    struct app *app = context;
    struct header header;

    if (index >= OPERATIONS) {
        mode_menus_entry(PLACE_TRIALS, index - OPERATIONS)->open(app);
        return;
    }
    operation_header(&header, &operations[index], app->settings.name);
    battle_open_new(app, &header);
    header_free(&header);
}

static void quick_match(struct title *title)
{
    struct header header;

    quick_match_header(&header, title->screen.app->settings.name);
    battle_open_new(title->screen.app, &header);
    header_free(&header);
}

static void choose_operation(struct title *title)
{
    struct choice choices[MAX_MODES + OPERATIONS];
    char notes[OPERATIONS][256];
    struct error error = {""};
    bool readable = true;
    int count = 0;

    for (const struct mode_entry *entry; (entry = mode_menus_entry(PLACE_TRIALS, count)); count++)
        choices[count] =
            (struct choice){_(entry->label), _(entry->blurb), OPERATIONS + count, false};
    for (int i = 0; i < OPERATIONS; i++) {
        struct tally tally;

        readable &= tally_read(&tally, operations[i].key, &error);
        text_format(notes[i], sizeof notes[i], "%s%*s", _(operations[i].blurb),
                    tally.played ? max(27 - text_width(_(operations[i].blurb)), 2) : 0, "");
        if (tally.played)
            text_append(notes[i], sizeof notes[i], _("won %1$d of %2$d, best %3$d"), tally.won,
                        tally.played, tally.best);
        if (operations[i].opponent || tally.played)
            choices[count++] =
                (struct choice){_(operations[i].title), notes[i], i, !operations[i].opponent};
    }
    dialog_choose(title->screen.app, _("Puzzles and trials"), readable ? NULL : error.text, choices,
                  count, 0, start_operation, title->screen.app);
}

static void start_custom(void *context, const struct header *header)
{
    battle_open_new(context, header);
}

static void set_up(struct title *title)
{
    setup_open(title->screen.app, _("Custom match"), start_custom, title->screen.app);
}

static void open_workshop(struct title *title)
{
    workshop_open(title->screen.app);
}

static void open_rooms(struct title *title)
{
    rooms_open(title->screen.app);
}

static void open_library(struct title *title)
{
    library_open(title->screen.app);
}

static void open_settings(struct title *title)
{
    settings_open(title->screen.app);
}

static void quit(void *context)
{
    app_pop(context);
}

/* The entries that are no mode's. With those of modes there are at most nine. */
static const struct entry {
    const char *label, *blurb;
    void (*choose)(struct title *title);
} entries[] = {
    {N_("Continue"), N_("Go on with your unfinished match."), continue_match},
    {N_("Quick match"), N_("A duel with a rival who matches your results."), quick_match},
    {N_("Puzzles and trials"), N_("Learn what the ground can do, a shot at a time."),
     choose_operation},
    {N_("Custom match"), N_("A party at one keyboard, teams, any rules, any map."), set_up},
    {N_("Rooms"), N_("Play or watch with others, over SSH."), open_rooms},
    {N_("Replays"), N_("Watch a match again, or take it over."), open_library},
    {N_("Workshop"), N_("Make maps and opponents, or practise on the range."), open_workshop},
    {N_("Settings"), N_("Language, keys, glyphs, colours, speed and your name."), open_settings},
};

static int entry_count(void)
{
    return COUNT_OF(entries) + mode_menus_count(PLACE_TITLE);
}

static void open_mode(struct title *title)
{
    int index = title->menu.cursor + !title->unfinished.found - FIRST_OF_MODES;

    mode_menus_entry(PLACE_TITLE, index)->open(title->screen.app);
}

/* An entry by its index among all, of which Continue is 0 whether it is shown or not. */
static struct entry listed_entry(int index)
{
    const struct mode_entry *own =
        index >= FIRST_OF_MODES ? mode_menus_entry(PLACE_TITLE, index - FIRST_OF_MODES) : NULL;

    if (own)
        return (struct entry){own->label, own->blurb, open_mode};
    return entries[index < FIRST_OF_MODES ? index : index - mode_menus_count(PLACE_TITLE)];
}

static struct entry entry_at(const struct title *title, int index)
{
    return listed_entry(index + !title->unfinished.found);
}

static void set_menu(struct title *title, int chosen)
{
    title->menu.count = entry_count() - !title->unfinished.found;
    title->menu.cursor = max(chosen - !title->unfinished.found, 0);
}

/* An empty file in the state directory says that the entry with this index has been opened. */
static void name_marker(char marker[KEY_SIZE], int index)
{
    text_format(marker, KEY_SIZE, "tips/title-%d", index);
}

/* A newcomer is led from a finished quick match to the trials, and on through the modes. */
static int find_suggestion(void)
{
    char marker[KEY_SIZE];
    struct tally tally;
    struct error ignored;

    if (tally_read(&tally, quick_match_key, &ignored) && tally.played == 0)
        return QUICK_MATCH;
    for (int index = TRIALS; index < FIRST_OF_MODES + mode_menus_count(PLACE_TITLE); index++) {
        name_marker(marker, index);
        if (!prefs_is_marked(marker))
            return index;
    }
    return CONTINUE;
}

static void choose_entry(struct title *title)
{
    int index = title->menu.cursor + !title->unfinished.found;
    char marker[KEY_SIZE];

    name_marker(marker, index);
    if (index >= TRIALS && index < FIRST_OF_MODES + mode_menus_count(PLACE_TITLE))
        prefs_mark(marker);
    listed_entry(index).choose(title);
}

/* Searches for a moment. The cursor moves to Continue only if no other entry has been chosen. */
static void search_on(struct title *title)
{
    int64_t until = clock_ms() + SEARCH_SLICE_MS;

    if (!title->unfinished.wanted)
        unfinished_begin(&title->unfinished, room_match_can_continue);
    do
        title->searching = unfinished_step(&title->unfinished) && !title->unfinished.found;
    while (title->searching && clock_ms() < until);
    set_menu(title, title->menu.cursor ? title->menu.cursor + 1 : 0);
}

/* A large library is searched only once the title has been drawn. */
static void look_for_unfinished(struct title *title)
{
    int chosen = title->menu.cursor + !title->unfinished.found;

    scorebook_notice_catch_up(title->screen.app);

    int suggested = find_suggestion();
    if (title->suggested == QUICK_MATCH && suggested > QUICK_MATCH)
        chosen = suggested;
    title->suggested = suggested;
    unfinished_end(&title->unfinished);
    set_menu(title, chosen);
    title->searching = true;
    title->drawn = false;
    if (!library_is_large())
        search_on(title);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct title *title = (struct title *)screen;

    if (title->hosted && key->code == K_MOUSE && key->motion == KEY_PRESSED)
        title->on_host_panel = rect_has(title->host.menu.area, key->x, key->y);

    enum menu_result result =
        menu_key(title->on_host_panel ? &title->host.menu : &title->menu, key, action);
    if (action == ACTION_QUICK_MATCH)
        quick_match(title);
    else if (title->hosted && (result == MENU_LESS || result == MENU_MORE))
        title->on_host_panel = result == MENU_MORE;
    else if (result == MENU_CHOSEN && title->on_host_panel)
        host_panel_choose(&title->host, screen->app);
    else if (result == MENU_CHOSEN)
        choose_entry(title);
    else if (result == MENU_BACK && key->code != K_ESCAPE)
        quit(title);
    else if (result == MENU_BACK) /* so that one Esc too many does not end the program */
        dialog_confirm(screen->app, _("Quit the game?"), _("Quit"), quit, title);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct title *title = (struct title *)screen;
    bool focus = app_has_focus(screen);

    if (focus && !title->had_focus)
        look_for_unfinished(title);
    else if (focus && title->searching && title->drawn)
        search_on(title);
    bool live = title->hosted && focus;
    if (live && (!title->had_focus || (title->drawn && now >= title->host_due))) {
        host_panel_refresh(&title->host, true);
        title->host_due = now + (screen->app->idle ? IDLE_REFRESH_MS : HOST_REFRESH_MS);
    }
    title->had_focus = focus;

    int64_t due = demo_match_tick(&title->demo, focus && screen->app->ambience, now);
    return focus && title->searching ? now : live ? clock_sooner(due, title->host_due) : due;
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct title *title = context;
    struct entry entry = entry_at(title, index);

    canvas_fit(canvas, row.x, row.y, row.width, pen(INK_STRONG), _(entry.label));
    if (title->suggested != CONTINUE && index + !title->unfinished.found == title->suggested)
        canvas_right(canvas, row.x + row.width - 1, row.y, pen_bold(INK_GOOD),
                     title->suggested == QUICK_MATCH ? _("start here") : _("next"));
    else if (entry.choose == quick_match)
        canvas_right(canvas, row.x + row.width - 1, row.y, pen(INK_ACCENT),
                     app_key_name(title->screen.app, ACTION_QUICK_MATCH));
}

static int menu_width(void)
{
    int width = MENU_WIDTH;

    for (int i = 0; i < entry_count(); i++)
        width = max(width,
                    text_width(_(listed_entry(i).label)) + MENU_INDENT + 5 + text_width(_("next")));
    return width;
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_BACK, ACTION_NONE, N_("quit")},
                                        {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct title *title = (struct title *)screen;
    struct rect top = {0, 1 + canvas->height / 32, canvas->width, canvas->height};
    struct rect bar = {0, canvas->height - 1, canvas->width, 1};
    int width = menu_width(), beside = min(HOST_PANEL_WIDTH, canvas->width - width - 1);
    struct rect box = {(canvas->width - width) / 2, 0, width, title->menu.count + 2};
    int x;

    (void)now;
    title->drawn = true;
    demo_match_draw(&title->demo, canvas);
    top.y += logo_draw(canvas, top);
    canvas_centre(canvas, top, pen(INK_TEXT), _(" artillery on falling sand "));

    box.y = bar.y - box.height - (canvas->height - APP_MIN_HEIGHT) / 6;
    if (title->hosted) {
        title->menu.idle = title->on_host_panel;
        title->host.menu.idle = !title->on_host_panel;
        box.x -= (beside + 1) / 2;
        host_panel_draw(&title->host, canvas,
                        (struct rect){box.x + box.width + 1, top.y + 1, beside,
                                      box.y + box.height - top.y - 1});
    }
    canvas_fill(canvas, box, pen_on(INK_TEXT, INK_PANEL), ' ');
    canvas_frame(canvas, box, pen(INK_FAINT), NULL);
    menu_draw(&title->menu, canvas,
              (struct rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, draw_entry,
              title);
    canvas_fill(canvas, bar, pen_on(INK_TEXT, INK_BAR), ' ');
    x = canvas_text(canvas, 1, bar.y, pen(INK_TEXT),
                    title->on_host_panel ? host_panel_blurb(&title->host)
                                         : _(entry_at(title, title->menu.cursor).blurb));
    x = max(x + 2, bar.width - 1 - hints_width(screen->app, hints, COUNT_OF(hints)));
    hints_draw(screen->app, canvas, (struct rect){x, bar.y, bar.width - x, 1}, hints,
               COUNT_OF(hints));
}

static void close_title(struct screen *screen)
{
    struct title *title = (struct title *)screen;

    demo_match_free(&title->demo);
    unfinished_end(&title->unfinished);
}

static void welcome(struct title *title)
{
    struct app *app = title->screen.app;
    struct member member = members_look_up();

    title->hosted = true;
    host_panel_refresh(&title->host, false);
    title->on_host_panel = title->host.rows[0].pressing;
    if (member.known && !*member.name)
        settings_ask_name(app, _("Welcome! What is your name here?"),
                          strcmp(app->settings.name, GUEST_NAME) ? app->settings.name : "");
}

void title_open(struct app *app)
{
    static const struct screen_ops ops = {key, tick, draw, close_title};
    struct title *title = app_push(app, &ops, sizeof *title);

    title->screen.keymaps = KEYMAP_MENU | KEYMAP_TITLE;
    title->screen.help =
        N_("Tanks take turns to shell one another, on ground that slumps, buries "
           "and drops them. New here? A quick match shows you the keys as you go.");
    demo_match_init(&title->demo);
    look_for_unfinished(title);
    title->had_focus = true;
    if (visitor_is_hosted())
        welcome(title);
}
