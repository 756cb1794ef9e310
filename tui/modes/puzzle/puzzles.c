#include "modes/puzzle/puzzles.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/puzzle/tui.h"
#include "os/clock.h"
#include "panels/map_preview.h"
#include "screens/battle/battle.h"
#include "screens/menus/scorebook_notice.h"
#include "view/mode_view.h"

enum { LIST_WIDTH = 28 };

struct puzzles {
    struct screen screen;
    struct name_list list;
    char titles[MAX_LISTED][TITLE_SIZE];
    struct tally tallies[MAX_LISTED];
    struct menu menu;
    int previewed;
    struct game *preview; /* NULL if its file is at fault, as `error` says */
    struct error error;
    bool had_focus;
};

static void count_attempt(void *app, const struct game *game)
{
    struct scorebook_news news = {0};

    scorebook_catch_up(&news);
    scorebook_count_attempt(game, &news);
    scorebook_notice(app, &news);
}

bool puzzles_play(struct app *app, const struct header *header,
                  const struct puzzle_watcher *watcher, struct error *error)
{
    const struct puzzle_watcher counter = {.ended = count_attempt, .context = app};
    struct game *game = puzzle_game(header, app->settings.name, error);

    if (game)
        battle_open(app, puzzle_source_open(game, watcher ? watcher : &counter));
    return game != NULL;
}

/* Lists the puzzles, and puts the cursor on the first that is unsolved. */
static void read_list(struct puzzles *self)
{
    struct header header;
    struct error ignored; /* the preview shows it */

    header_init(&header);
    puzzle_list(&self->list);
    self->menu.count = self->list.count;
    for (int i = self->list.count - 1; i >= 0; i--) {
        bool found = puzzle_find(&header, self->list.names[i], &ignored) == LOOKUP_FOUND;
        const char *title =
            found ? json_string_value(json_object_get(header.map_file, "title")) : NULL;

        text_clean(self->titles[i], TITLE_SIZE, title ? D_(title) : self->list.names[i]);
        if (!found || !puzzle_tally(&self->tallies[i], &header, &ignored))
            self->tallies[i] = (struct tally){0};
        self->menu.cursor = self->tallies[i].won ? self->menu.cursor : i;
    }
    header_free(&header);
}

static void make_preview(struct puzzles *self)
{
    struct header header;

    header_init(&header);
    game_free(self->preview);
    self->previewed = self->menu.cursor;
    self->preview =
        puzzle_find(&header, self->list.names[self->previewed], &self->error) == LOOKUP_FOUND
            ? puzzle_game(&header, "", &self->error)
            : NULL;
    header_free(&header);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct puzzles *self = (struct puzzles *)screen;

    (void)now;
    if (app_has_focus(screen) && !self->had_focus)
        read_list(self);
    self->had_focus = app_has_focus(screen);
    if (self->previewed != self->menu.cursor)
        make_preview(self);
    return CLOCK_NEVER;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct puzzles *self = (struct puzzles *)screen;
    enum menu_result result = menu_key(&self->menu, key, action);

    if (result == MENU_BACK)
        app_pop(screen);
    if (result != MENU_CHOSEN)
        return;
    make_preview(self);
    if (self->preview)
        puzzles_play(screen->app, &self->preview->header, NULL, &self->error);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct puzzles *self = context;

    canvas_text(canvas, row.x, row.y, pen(INK_GOOD), self->tallies[index].won ? "●" : "");
    canvas_fit(canvas, row.x + 2, row.y, row.width - 2, pen(INK_STRONG), self->titles[index]);
}

static void draw_preview(const struct puzzles *self, struct canvas *canvas, struct rect area)
{
    const struct tally *tally = &self->tallies[self->previewed];
    struct rect frame = {area.x, area.y, area.width,
                         min((area.width - 2) * 9 / 32 + 2, area.height - 4)};
    struct rect text = {area.x + 1, area.y + frame.height, area.width - 2,
                        area.height - frame.height};
    char line[NARRATION_SIZE];

    if (!self->preview) {
        canvas_wrap(canvas, area, pen(INK_BAD), self->error.text);
        return;
    }
    map_preview_draw(canvas, frame, &self->preview->match, NULL);
    *line = '\0';
    puzzle_view.tell_goal(line, &self->preview->match);
    text.y += canvas_wrap(canvas, text, pen(INK_TEXT), line);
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
    for (int i = 0; i < self->list.count; i++)
        solved += self->tallies[i].won > 0;
    text_format(title, sizeof title, _("Puzzles: %1$d of %2$d solved"), solved, self->list.count);
    struct rect room = canvas_panel(
        canvas, width, min(canvas->height, max((width - LIST_WIDTH) * 9 / 32 + 9, 22)), title);

    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, LIST_WIDTH, room.height - 2},
              draw_entry, self);
    draw_preview(self, canvas,
                 (struct rect){room.x + LIST_WIDTH + 1, room.y, room.width - LIST_WIDTH - 1,
                               room.height - 1});
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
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
    self->screen.help = N_(
        "Each puzzle teaches one thing about the ground. Shooting straight at the target is never "
        "the answer. You can make your own in the workshop.");
    self->had_focus = true;
    read_list(self);
    make_preview(self);
}
