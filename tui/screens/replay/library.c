#include "screens/replay/library.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "screens/replay/library_rows.h"
#include "screens/replay/preview.h"
#include "screens/replay/replay_actions.h"
#include "screens/replay/viewer.h"

#include <stdlib.h>
#include <string.h>

/* The menu has these after the replay actions. */
enum { ENTRY_NAME = REPLAY_ACTIONS, ENTRY_DELETE, ENTRY_PLAYER, ENTRY_SINCE, ENTRY_OPEN, ENTRIES };

struct library_screen {
    struct screen screen;
    struct library library;
    bool covered; /* by another screen, which may change the files */

    bool best;
    char player[NAME_SIZE], since[CALENDAR_SIZE]; /* as they were typed; empty for all */
    struct listed *rows;
    struct menu menu;

    struct preview preview;
    struct replay_actions actions;
};

static const struct listed *selected(const struct library_screen *self)
{
    return self->menu.count > 0 ? &self->rows[self->menu.cursor] : NULL;
}

static size_t selected_index(const struct library_screen *self)
{
    return (size_t)(selected(self)->entry - self->library.entries);
}

static void fill_rows(struct library_screen *self)
{
    struct filter filter = {.player = *self->player ? self->player : NULL};
    size_t count;

    filter.dated = calendar_parse(self->since, &filter.since);
    filter.broken_too = !filter.player;
    free(self->rows);
    self->rows = (self->best ? listing_best : listing_matches)(&self->library, &filter, &count);
    self->menu.count = (int)count;
    self->menu.cursor = max(min(self->menu.cursor, self->menu.count - 1), 0);
}

static void start_list(struct library_screen *self)
{
    self->menu.cursor = 0;
    fill_rows(self);
}

/* Keeps the cursor on its match or shot, wherever that now is. */
static void refresh(struct library_screen *self)
{
    const struct listed *was = selected(self);
    struct library_entry before = was ? *was->entry : (struct library_entry){0};
    int turn = was && was->note ? was->note->turn : 0;
    struct error error;

    if (!library_list(&self->library, &error))
        app_notify(self->screen.app, "%s", error.text);
    fill_rows(self);
    for (int i = 0; i < self->menu.count; i++) {
        const struct listed *row = &self->rows[i];

        if (strcmp(row->entry->id, before.id) != 0 || (row->note && row->note->turn != turn))
            continue;
        self->menu.cursor = i;
        if (row->entry->bytes != before.bytes)
            preview_clear(&self->preview);
    }
}

static void aim_preview(struct library_screen *self)
{
    const struct listed *row = selected(self);

    if (row)
        preview_show(&self->preview, row->entry->path, row->note ? row->note->turn : 0);
    else
        preview_clear(&self->preview);
}

static void watch(struct library_screen *self)
{
    struct app *app = self->screen.app;
    struct error error;

    aim_preview(self);
    int turn = self->preview.turn;
    struct game *game = preview_take(&self->preview, &error);
    if (game)
        viewer_open(app, game, turn, app->settings.speed);
    else
        dialog_page(app, _("It cannot be opened"), library_brief(error.text));
}

static void ask(struct library_screen *self, const char *label, const char *text,
                bool (*entered)(void *context, const char *text, struct error *error))
{
    dialog_prompt(
        self->screen.app,
        &(struct prompt){.label = label, .text = text, .entered = entered, .context = self});
}

static bool name_entered(void *context, const char *text, struct error *error)
{
    struct library_screen *self = context;

    return library_name(&self->library.entries[selected_index(self)], text, error);
}

static bool player_entered(void *context, const char *text, struct error *error)
{
    struct library_screen *self = context;

    (void)error;
    text_clean(self->player, sizeof self->player, text);
    start_list(self);
    return true;
}

static bool since_entered(void *context, const char *text, struct error *error)
{
    struct library_screen *self = context;
    time_t since;

    if (*text && !calendar_parse(text, &since))
        return error_set(error, _("a date as YYYY-MM-DD, today or yesterday"));
    text_clean(self->since, sizeof self->since, text);
    start_list(self);
    return true;
}

static void delete_confirmed(void *context)
{
    struct library_screen *self = context;
    struct error error;

    if (!library_delete(&self->library, selected_index(self), &error))
        app_notify(self->screen.app, _("It cannot be deleted: %s"), error.text);
    fill_rows(self);
}

static void ask_delete(struct library_screen *self)
{
    char name[LISTING_SIZE], date[CALENDAR_SIZE], question[2 * LISTING_SIZE];

    library_rows_name(name, selected(self)->entry);
    calendar_format(date, selected(self)->entry->began);
    text_format(question, sizeof question, _("Delete \"%1$s\" of %2$s for good?"), name, date);
    dialog_confirm(self->screen.app, question, _("Delete"), delete_confirmed, self);
}

static void do_entry(void *context, int entry)
{
    struct library_screen *self = context;

    if (entry < REPLAY_ACTIONS)
        replay_actions_run(&self->actions, (enum replay_action)entry);
    else if (entry == ENTRY_NAME)
        ask(self, _("Name"), selected(self)->entry->header.title, name_entered);
    else if (entry == ENTRY_DELETE)
        ask_delete(self);
    else if (entry == ENTRY_PLAYER)
        ask(self, _("Only the player (nothing for all)"), self->player, player_entered);
    else if (entry == ENTRY_SINCE)
        ask(self, _("Only since (nothing for all)"), self->since, since_entered);
    else
        replay_actions_ask_file(&self->actions);
}

static void offer_entries(struct library_screen *self)
{
    const struct listed *row = selected(self);
    struct choice choices[ENTRIES];
    char title[LISTING_SIZE];
    int count = 0;

    text_format(title, sizeof title, "%s", _("Replays"));
    if (row) {
        library_rows_name(title, row->entry);
        text_format(self->actions.path, PATH_SIZE, "%s", row->entry->path);
        self->actions.turn = row->note ? row->note->turn : 0;
        count = replay_actions_offer(&self->actions, row->entry->finished, choices);
        choices[count++] = (struct choice){_("Name…"), NULL, ENTRY_NAME, false};
        choices[count++] = (struct choice){_("Delete…"), NULL, ENTRY_DELETE, false};
    }
    choices[count++] = (struct choice){_("List one player…"), self->player, ENTRY_PLAYER, false};
    choices[count++] = (struct choice){_("List since…"), self->since, ENTRY_SINCE, false};
    if (!self->screen.app->confined)
        choices[count++] =
            (struct choice){_("Open a file…"), _("from elsewhere"), ENTRY_OPEN, false};
    dialog_choose(self->screen.app, title, NULL, choices, count, 0, do_entry, self);
}

static void on_key(struct screen *screen, const struct key *key, enum action action)
{
    struct library_screen *self = (struct library_screen *)screen;
    enum menu_result result = menu_key(&self->menu, key, action);

    if (result == MENU_BACK) {
        app_pop(screen);
    } else if (action == ACTION_SWITCH_LIST) {
        self->best = !self->best;
        start_list(self);
    } else if (action == ACTION_RIGHT || key->code == K_MOUSE_RIGHT) {
        offer_entries(self);
    } else if (selected(self) && result == MENU_CHOSEN) {
        watch(self);
    } else if (selected(self) && (action == ACTION_RENAME || action == ACTION_DELETE)) {
        do_entry(self, action == ACTION_RENAME ? ENTRY_NAME : ENTRY_DELETE);
    }
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct library_screen *self = (struct library_screen *)screen;
    bool was_covered = self->covered;

    self->covered = !app_has_focus(screen);
    if (self->covered)
        return CLOCK_NEVER;
    if (was_covered)
        refresh(self);
    aim_preview(self);
    return preview_tick(&self->preview, now, screen->app->style.still);
}

static void draw_tabs(const struct library_screen *self, struct canvas *canvas)
{
    static const struct pen shown = {INK_ACCENT, PEN_KEEP, ATTR_BOLD | ATTR_REVERSE};
    char text[2 * NAME_SIZE];

    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, pen_on(INK_TEXT, INK_BAR), ' ');
    int x = canvas_text(canvas, 1, 0, pen_bold(INK_STRONG), _("Replays  "));
    x = canvas_text(canvas, x, 0, self->best ? pen(INK_DIM) : shown, _(" Matches "));
    x = canvas_text(canvas, x + 1, 0, self->best ? shown : pen(INK_DIM), _(" Best shots "));

    text_format(text, sizeof text, _("%1$d of %2$d"), self->menu.cursor + 1, self->menu.count);
    int end = canvas_right(canvas, canvas->width - 1, 0, pen(INK_DIM), selected(self) ? text : "");
    text_format(text, sizeof text, "%s%s", self->player, *self->player ? " " : "");
    if (*self->since)
        text_append(text, sizeof text, _("since %s"), self->since);
    canvas_fit(canvas, x + 2, 0, end - x - 3, pen(INK_ACCENT), text);
}

static void draw_row(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct library_screen *self = context;

    if (index == self->menu.top)
        library_rows_draw_heads(canvas, (struct rect){row.x, row.y - 1, row.width, 1}, self->best);
    library_rows_draw_row(canvas, row, &self->rows[index]);
}

static void draw_lists(struct library_screen *self, struct canvas *canvas, struct rect area)
{
    int height = min(area.height / 2, area.width / 6), width = height * 32 / 9 + 1;
    int top = area.y + area.height - height;
    const struct preview *preview = &self->preview;

    menu_draw(&self->menu, canvas,
              (struct rect){area.x, area.y + 1, area.width, area.height - height - 2}, draw_row,
              self);
    canvas_fill(canvas, (struct rect){area.x, top - 1, area.width, 1}, pen(INK_FAINT), L'─');
    preview_draw(&self->preview, canvas, (struct rect){area.x, top, width, height});
    library_rows_draw_card(
        canvas, (struct rect){area.x + width + 2, top, area.width - width - 3, height},
        selected(self), preview->reading == READING_ENDED ? preview->game : NULL);
}

static const char *why_empty(const struct library_screen *self)
{
    if (*self->player || *self->since)
        return _("Nothing fits the filter.");
    return self->best ? _("No shot has damaged an opponent yet.")
                      : _("Every match that you play will be kept here.");
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct library_screen *self = (struct library_screen *)screen;
    const struct hint hints[] = {
        {ACTION_CHOOSE, ACTION_NONE, N_("watch")},
        {ACTION_RENAME, ACTION_NONE, N_("name")},
        {ACTION_DELETE, ACTION_NONE, N_("delete")},
        {ACTION_RIGHT, ACTION_NONE, N_("more")},
        {ACTION_SWITCH_LIST, ACTION_NONE, self->best ? N_("matches") : N_("best shots")},
        {ACTION_BACK, ACTION_NONE, N_("back")},
        {ACTION_HELP, ACTION_NONE, N_("help")},
    };
    int bottom = canvas->height - 1, skipped = selected(self) ? 0 : 3;

    (void)now;
    draw_tabs(self, canvas);
    if (selected(self))
        draw_lists(self, canvas, (struct rect){0, 1, canvas->width, bottom - 1});
    else
        canvas_centre(canvas, (struct rect){0, bottom / 2, canvas->width, 1}, pen(INK_DIM),
                      why_empty(self));
    canvas_fill(canvas, (struct rect){0, bottom, canvas->width, 1}, pen_on(INK_TEXT, INK_BAR), ' ');
    hints_draw(screen->app, canvas, (struct rect){1, bottom, canvas->width - 2, 1}, hints + skipped,
               COUNT_OF(hints) - skipped);
}

static void close_library(struct screen *screen)
{
    struct library_screen *self = (struct library_screen *)screen;

    preview_clear(&self->preview);
    library_free(&self->library);
    free(self->rows);
}

void library_open(struct app *app)
{
    static const struct screen_ops ops = {on_key, tick, draw, close_library};
    struct library_screen *self = app_push(app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU | KEYMAP_LIBRARY;
    self->screen.help =
        N_("Every match is kept, finished or not. Best shots are ranked by the damage "
           "that they did to opponents, collapse included. Going right offers more: "
           "resume, report, verify, export, and filters.");
    self->actions.app = app;
    refresh(self);
}
