#include "modes/puzzle/solve_screen.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "modes/puzzle/puzzle_game.h"
#include "modes/puzzle/verdict_text.h"
#include "os/clock.h"
#include "os/workers.h"
#include "panels/hud.h"

enum { JOBS_FOR_EACH_WORKER = 24, TEXT_COLUMNS = 79 };

struct solve_screen {
    struct screen screen;
    struct game *game;
    struct solver *solver;
    struct goal_watcher *watcher;
    struct scroll scroll;
};

/* Where the lines of a verdict are being drawn. */
struct page {
    struct canvas *canvas;
    struct rect area;
    int top;  /* the first row of text that is in view */
    int rows; /* of text so far */
};

static bool has_solution(const struct solve_screen *self)
{
    return solver_verdict(self->solver) && solver_verdict(self->solver)->solution_count > 0;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct solve_screen *self = (struct solve_screen *)screen;

    if (action == ACTION_CHOOSE && has_solution(self)) {
        self->watcher->met(self->watcher->context,
                           puzzle_script_to_json(&solver_verdict(self->solver)->solutions[0].script,
                                                 self->game->rules));
        app_notify(screen->app, _("Solution A is recorded in the puzzle."));
        app_pop(screen);
    } else if (action == ACTION_BACK) {
        app_pop(screen);
    } else {
        scroll_key(&self->scroll, key, action);
    }
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct solve_screen *self = (struct solve_screen *)screen;
    int workers = screen->app->confined ? 1 : workers_available();
    struct error error;

    screen->waiting = !solver_verdict(self->solver);
    if (!screen->waiting)
        return CLOCK_NEVER;
    if (solver_advance(self->solver, (struct crew){workers, JOBS_FOR_EACH_WORKER * workers},
                       &error))
        return now;
    app_notify(screen->app, "%s", error.text);
    app_pop(screen);
    return CLOCK_NEVER;
}

static struct pen pen_of_symbol(char symbol)
{
    if (symbol == verdict_symbol(0))
        return pen_bold(INK_GOOD);
    if (symbol == verdict_symbol(MARK_RUIN))
        return pen(INK_BAD);
    if (symbol == verdict_symbol(MARK_HARM))
        return pen(INK_TEXT);
    return symbol > verdict_symbol(0) && symbol <= verdict_symbol(MAX_SOLUTIONS)
               ? pen_bold(INK_ACCENT)
               : pen(INK_DIM);
}

static void draw_line(void *context, enum verdict_tone tone, const char *line)
{
    static const enum ink inks[] = {[TONE_PLAIN] = INK_TEXT,
                                    [TONE_GOOD] = INK_GOOD,
                                    [TONE_BAD] = INK_BAD,
                                    [TONE_HEADING] = INK_STRONG,
                                    [TONE_ASIDE] = INK_DIM};
    struct page *page = context;
    struct rect area = page->area;
    int row = page->rows - page->top;
    bool fits = tone == TONE_CHART || text_width(line) <= area.width;
    int height = fits ? 1 : prose_height(line, area.width);

    page->rows += height;
    if (row + height <= 0 || row >= area.height)
        return;
    area.y += max(row, 0);
    area.height -= max(row, 0);
    if (tone == TONE_CHART)
        for (int i = 0; line[i]; i++)
            canvas_put(page->canvas, area.x + i, area.y, pen_of_symbol(line[i]),
                       line[i] == '|' ? L'│' : line[i]);
    else if (fits)
        canvas_text(page->canvas, area.x, area.y, pen(inks[tone]), line);
    else
        prose_draw(page->canvas, area, pen(inks[tone]), line, max(-row, 0));
}

static void draw_progress(const struct solve_screen *self, struct canvas *canvas)
{
    const struct hint stop = {ACTION_BACK, ACTION_NONE, NC_("action", "stop")};
    struct rect room = canvas_panel(canvas, 50, 5, _("Solving"));

    hud_bar(canvas, room.x, room.y, room.width, (int)(PERCENT * solver_progress(self->solver)),
            PERCENT, INK_ACCENT);
    hints_draw(self->screen.app, canvas, last_row(room), &stop, 1);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct solve_screen *self = (struct solve_screen *)screen;
    const struct hint hints[] = {{ACTION_BACK, ACTION_NONE, N_("back")},
                                 {ACTION_UP, ACTION_DOWN, N_("scroll")},
                                 {ACTION_CHOOSE, ACTION_NONE, N_("record solution A")}};
    int width = min(canvas->width - 1, TEXT_COLUMNS);
    struct page page = {canvas,
                        {(canvas->width - 1 - width) / 2, 0, width, canvas->height - 1},
                        self->scroll.top,
                        0};

    (void)now;
    if (!solver_verdict(self->solver)) {
        draw_progress(self, canvas);
        return;
    }
    canvas_fill(canvas, canvas_rect(canvas), pen_on(INK_TEXT, INK_PANEL), ' ');
    verdict_tell(solver_verdict(self->solver), &self->game->match, draw_line, &page);
    scroll_draw(&self->scroll, canvas, page.area, page.rows);
    hints_draw(screen->app, canvas, (struct rect){page.area.x, canvas->height - 1, width, 1}, hints,
               COUNT_OF(hints) - !has_solution(self));
}

static void close_screen(struct screen *screen)
{
    struct solve_screen *self = (struct solve_screen *)screen;

    solver_free(self->solver);
    game_free(self->game);
}

bool solve_screen_open(struct app *app, const struct header *header, struct goal_watcher *watcher,
                       struct error *error)
{
    static const struct screen_ops ops = {key, tick, draw, close_screen};
    struct game *game = puzzle_game(header, "", error);

    if (!game)
        return false;

    struct solve_screen *self = app_push(app, &ops, sizeof *self);
    self->screen.keymaps = KEYMAP_MENU;
    self->screen.overlay = true;
    self->screen.help =
        N_("The solver tries shots, moves and weapons, and groups the solutions by what they set "
           "off. A good puzzle has one chain of causes, a small share, and a wide patch on the "
           "chart. For a longer search, use neodeol solve.");
    self->game = game;
    self->solver = puzzle_solver(game, 0);
    self->watcher = watcher;
    return true;
}
