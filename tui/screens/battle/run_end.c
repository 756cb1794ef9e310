/* The end of an expedition: how it ended, and its account. */
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "game/expedition.h"
#include "screens/battle/moments.h"
#include "screens/battle/run_screens.h"
#include "screens/field/run_account.h"
#include "view/narration_run.h"

#include <stdlib.h>
#include <string.h>

struct run_end {
    struct screen screen;
    struct battle *battle;
    char verdict[NARRATION_SIZE];
    char *text;
    struct scroll scroll;
};

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct run_end *end = (struct run_end *)screen;

    if (action == ACTION_BACK || action == ACTION_CHOOSE)
        app_pop(&end->battle->screen);
    else
        scroll_key(&end->scroll, key, action);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("leave")},
                                        {ACTION_UP, ACTION_DOWN, N_("scroll")}};
    struct run_end *end = (struct run_end *)screen;
    int width = min(canvas->width - 2, 110);
    struct rect area = {(canvas->width - width) / 2, 2, width, canvas->height - 3},
                band = {0, 0, canvas->width, 1};
    struct pen chip = {end->battle->source->game->match.expedition.won ? INK_GOOD : INK_BAD,
                       INK_SKY, ATTR_BOLD | ATTR_REVERSE};

    (void)now;
    canvas_fill(canvas, band, chip, ' ');
    canvas_centre(canvas, band, chip, end->verdict);
    scroll_draw(&end->scroll, canvas, area, prose_height(end->text, width));
    prose_draw(canvas, area, pen(INK_TEXT), end->text, end->scroll.top);
    hints_draw(screen->app, canvas, (struct rect){area.x, canvas->height - 1, width, 1}, hints,
               COUNT_OF(hints));
}

static void close_end(struct screen *screen)
{
    struct run_end *end = (struct run_end *)screen;

    if (end->battle->between_rounds == screen)
        end->battle->between_rounds = NULL;
    free(end->text);
}

/* They are printed again once the game has ended, where they can be copied. */
static void print_brief(FILE *out, struct app *app, const struct game *game)
{
    char *brief = NULL, *rest;
    size_t size;
    FILE *lines = xopen_memstream(&brief, &size);

    run_account_print_brief(lines, game);
    fclose(lines);
    fprintf(out, "%s\n", brief);
    for (char *line = strtok_r(brief, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        app_print_at_exit(app, "%s", line);
    free(brief);
}

void run_end_open(struct battle *battle)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = close_end};
    struct app *app = battle->screen.app;
    struct run_end *end = app_push(app, &ops, sizeof *end);
    const struct game *game = battle->source->game;
    size_t size;
    FILE *out = xopen_memstream(&end->text, &size);

    end->screen.keymaps = KEYMAP_MENU;
    end->screen.copyable = true;
    end->battle = battle;
    battle->between_rounds = &end->screen;
    narration_run_end(end->verdict, &game->match, game_recap(game, game->match.turn));
    if (strcmp(game->header.operation, daily_run_key) == 0)
        print_brief(out, app, game);
    if (*battle->records)
        fprintf(out, "%s\n\n", battle->records);
    run_account_print(out, game);
    fclose(out);
}
