#include "modes/puzzle/puzzles.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "host/results/dailies.h"
#include "modes/puzzle/daily.h"
#include "modes/puzzle/daily_cache.h"
#include "modes/puzzle/daily_lines.h"
#include "modes/puzzle/tui.h"
#include "os/clock.h"
#include "panels/map_preview.h"
#include "screens/battle/battle.h"
#include "screens/menus/scorebook_notice.h"
#include "view/mode_view.h"

#include <string.h>

enum { LIST_WIDTH = 28 };

enum row_kind { ROW_DAILY, ROW_HEADING, ROW_PUZZLE };

struct row {
    enum row_kind kind;
    int entry; /* an index in the list of puzzles; of a heading, that of the first puzzle under it
                */
    char title[TITLE_SIZE];
    struct tally tally;
};

struct puzzles {
    struct screen screen;
    struct name_list list;
    struct row rows[1 + 2 * MAX_LISTED];
    struct menu menu;
    int previewed;        /* a row */
    struct game *preview; /* NULL for the daily puzzle, or if a file is at fault as `error` says */
    struct error error;
    bool had_focus;
    /* A daily puzzle that must first be made is made only after a frame has said so. */
    enum { DAILY_UNASKED, DAILY_ASKED_FOR, DAILY_ANNOUNCED } daily;
};

/* Any later try enters a solved daily too, in case the host could not take it the first time. */
static void tell_host(struct app *app, const struct header *header)
{
    int day = (int)daily_puzzle_day(header->map);
    struct tally tally;
    struct error error;

    if (day && puzzle_tally(&tally, header, &error) && tally.won > 0 &&
        !dailies_note_solved(day, tally.best, &error))
        app_notify(app, "%s", error.text);
}

static void count_attempt(void *app, const struct game *game)
{
    struct scorebook_news news = {0};

    scorebook_catch_up(&news);
    scorebook_count_attempt(game, &news);
    tell_host(app, &game->header);
    scorebook_notice(app, &news);
}

static void leave_lines(void *app, const struct game *game)
{
    struct daily_lines lines;

    if (daily_lines_of(&lines, &game->header))
        for (int i = 0; i < DAILY_LINES; i++)
            app_print_at_exit(app, "%s", lines.text[i]);
}

bool puzzles_play(struct app *app, const struct header *header,
                  const struct puzzle_watcher *watcher, struct error *error)
{
    const struct puzzle_watcher counter = {
        .ended = count_attempt, .left = leave_lines, .context = app};
    struct game *game = puzzle_game(header, app->settings.name, error);

    if (game)
        battle_open(app, puzzle_source_open(game, watcher ? watcher : &counter));
    return game != NULL;
}

static struct row *add_row(struct puzzles *self, enum row_kind kind, int entry, const char *title)
{
    struct row *row = &self->rows[self->menu.count++];

    *row = (struct row){.kind = kind, .entry = entry};
    text_clean(row->title, sizeof row->title, title);
    return row;
}

static void add_puzzle(struct puzzles *self, int entry)
{
    const char *name = self->list.names[entry], *heading = puzzle_heading(&self->list, entry);
    struct header header;
    struct error ignored; /* the preview shows it */

    header_init(&header);

    bool found = puzzle_find(&header, name, &ignored) == LOOKUP_FOUND;
    const char *title = found ? json_string_value(json_object_get(header.map_file, "title")) : NULL;

    if (entry == 0 || strcmp(heading, puzzle_heading(&self->list, entry - 1)) != 0)
        add_row(self, ROW_HEADING, entry, heading);

    struct row *row = add_row(self, ROW_PUZZLE, entry, title ? D_(title) : name);
    if (found && !puzzle_tally(&row->tally, &header, &ignored))
        row->tally = (struct tally){0};
    header_free(&header);
}

/* Lists the puzzles. Unless it is on the daily one, the cursor goes to the first that is unsolved.
 */
static void read_list(struct puzzles *self)
{
    bool stays = self->menu.count > 0 && self->menu.cursor == 0;
    char today[KEY_SIZE];
    struct error ignored; /* the daily puzzle is then shown as untried */

    self->menu.count = 0;
    puzzle_name_today(today);
    puzzle_tally_by_id(&add_row(self, ROW_DAILY, 0, _("The daily puzzle"))->tally, today, &ignored);
    puzzle_list(&self->list);
    for (int entry = 0; entry < self->list.count; entry++)
        add_puzzle(self, entry);
    self->menu.cursor = 0;
    for (int i = self->menu.count - 1; i >= 0 && !stays; i--)
        if (self->rows[i].kind == ROW_PUZZLE && !self->rows[i].tally.won)
            self->menu.cursor = i;
}

static void make_preview(struct puzzles *self)
{
    const struct row *row = &self->rows[self->menu.cursor];
    struct header header;

    header_init(&header);
    game_free(self->preview);
    self->previewed = self->menu.cursor;
    self->preview = row->kind == ROW_PUZZLE && puzzle_find(&header, self->list.names[row->entry],
                                                           &self->error) == LOOKUP_FOUND
                        ? puzzle_game(&header, "", &self->error)
                        : NULL;
    header_free(&header);
}

static void play_daily(struct app *app)
{
    char today[KEY_SIZE];
    struct header header;
    struct error error;

    header_init(&header);
    puzzle_name_today(today);
    if (puzzle_find(&header, today, &error) != LOOKUP_FOUND ||
        !puzzles_play(app, &header, NULL, &error))
        app_notify(app, "%s", error.text);
    header_free(&header);
}

static void ask_for_daily(struct puzzles *self)
{
    char today[KEY_SIZE];

    puzzle_name_today(today);
    if (daily_cache_lacks(today))
        self->daily = DAILY_ASKED_FOR;
    else
        play_daily(self->screen.app);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct puzzles *self = (struct puzzles *)screen;

    if (self->daily == DAILY_ANNOUNCED) {
        self->daily = DAILY_UNASKED;
        play_daily(screen->app);
    }
    if (app_has_focus(screen) && !self->had_focus)
        read_list(self);
    self->had_focus = app_has_focus(screen);
    if (self->previewed != self->menu.cursor)
        make_preview(self);
    return self->daily == DAILY_ASKED_FOR ? now : CLOCK_NEVER;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct puzzles *self = (struct puzzles *)screen;
    int before = self->menu.cursor;

    if (self->daily != DAILY_UNASKED)
        return;

    enum menu_result result = menu_key(&self->menu, key, action);
    if (self->rows[self->menu.cursor].kind == ROW_HEADING)
        self->menu.cursor += self->menu.cursor == before - 1 && key->code != K_MOUSE ? -1 : 1;
    if (result == MENU_BACK)
        app_pop(screen);
    if (result != MENU_CHOSEN)
        return;
    make_preview(self);
    if (self->rows[self->menu.cursor].kind == ROW_DAILY)
        ask_for_daily(self);
    else if (self->preview)
        puzzles_play(screen->app, &self->preview->header, NULL, &self->error);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct row *entry = &((const struct puzzles *)context)->rows[index];

    if (entry->kind == ROW_HEADING) {
        canvas_fit(canvas, row.x, row.y, row.width, pen_bold(INK_ACCENT), entry->title);
        return;
    }
    canvas_text(canvas, row.x, row.y, pen(INK_GOOD), entry->tally.won ? "●" : "");
    canvas_fit(canvas, row.x + 2, row.y, row.width - 2, pen(INK_STRONG), entry->title);
}

static void draw_daily(const struct puzzles *self, struct canvas *canvas, struct rect area)
{
    const struct tally *tally = &self->rows[self->previewed].tally;
    char line[NARRATION_SIZE];

    area = (struct rect){area.x + 1, area.y + 1, area.width - 2, area.height - 1};
    area.y +=
        1 +
        prose_draw(canvas, area, pen(INK_TEXT),
                   _("A new puzzle every day, the same for everyone. Solve it in as few tries as "
                     "you can. Taking a shot back costs a try."),
                   0);
    if (self->daily != DAILY_UNASKED) {
        canvas_fit(canvas, area.x, area.y, area.width, pen(INK_ACCENT),
                   _("Making the daily puzzle…"));
        return;
    }
    text_format(line, sizeof line, _("Solved on try %d."), tally->best);
    canvas_fit(canvas, area.x, area.y, area.width, pen(INK_GOOD), tally->won ? line : "");
}

static void draw_preview(const struct puzzles *self, struct canvas *canvas, struct rect area)
{
    const struct tally *tally = &self->rows[self->previewed].tally;
    struct rect frame = {area.x, area.y, area.width,
                         min((area.width - 2) * 9 / 32 + 2, area.height - 4)};
    struct rect text = {area.x + 1, area.y + frame.height, area.width - 2,
                        area.height - frame.height};
    char line[NARRATION_SIZE];

    if (self->rows[self->previewed].kind == ROW_DAILY) {
        draw_daily(self, canvas, area);
        return;
    }
    if (!self->preview) {
        prose_draw(canvas, area, pen(INK_BAD), self->error.text, 0);
        return;
    }
    map_preview_draw(canvas, frame, &self->preview->match, NULL);
    *line = '\0';
    puzzle_view.tell_goal(line, &self->preview->match);
    text.y += prose_draw(canvas, text, pen(INK_TEXT), line, 0);
    text_format(line, sizeof line,
                Q_("Your best is %d shot.", "Your best is %d shots.", tally->best), tally->best);
    canvas_fit(canvas, text.x, text.y, text.width, pen(INK_GOOD), tally->won ? line : "");
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct puzzles *self = (struct puzzles *)screen;
    const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("play")},
                                 {ACTION_BACK, ACTION_NONE, N_("back")},
                                 {ACTION_HELP, ACTION_NONE, N_("help")}};
    int solved = 0, width = min(canvas->width - 2, 136);
    char title[2 * TITLE_SIZE];

    (void)now;
    for (int i = 0; i < self->menu.count; i++)
        solved += self->rows[i].kind == ROW_PUZZLE && self->rows[i].tally.won > 0;
    text_format(title, sizeof title, _("Puzzles: %1$d of %2$d solved"), solved, self->list.count);
    struct rect room = canvas_panel(
        canvas, width, min(canvas->height, max((width - LIST_WIDTH) * 9 / 32 + 9, 22)), title);

    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, LIST_WIDTH, room.height - 2},
              draw_entry, self);
    draw_preview(self, canvas,
                 (struct rect){room.x + LIST_WIDTH + 1, room.y, room.width - LIST_WIDTH - 1,
                               room.height - 1});
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
    if (self->daily == DAILY_ASKED_FOR)
        self->daily = DAILY_ANNOUNCED;
}

static void close_puzzles(struct screen *screen)
{
    game_free(((struct puzzles *)screen)->preview);
}

void puzzles_open(struct app *app)
{
    static const struct screen_ops ops = {key, tick, draw, close_puzzles};
    struct puzzles *self = app_push(app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU;
    self->screen.help = N_("Each chapter teaches one thing about the ground, and then twists it. "
                           "Shooting straight at the target is never "
                           "the answer. You can make your own in the workshop.");
    self->had_focus = true;
    read_list(self);
    make_preview(self);
}
