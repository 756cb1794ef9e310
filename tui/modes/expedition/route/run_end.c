/* The end of an expedition: how it ended, and its account. */
#include "app/menu.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/results.h"
#include "modes/expedition/route/route_screens.h"
#include "modes/expedition/run_account.h"
#include "modes/expedition/sim/score.h"
#include "modes/expedition/sim/state.h"
#include "panels/map_preview.h"
#include "screens/battle/between_rounds/moments.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 140 };

struct run_end {
    struct screen screen;
    struct battle *battle;
    char verdict[NARRATION_SIZE];
    char *summary, *course;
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
    const struct match *match = &end->battle->source->game->match;
    int width = min(canvas->width - 2, WIDEST), left = (canvas->width - width) / 2;
    struct rect band = {0, 0, canvas->width, 1},
                picture = {left, 1, width / 2, min(width / 7 + 2, canvas->height * 2 / 5)},
                beside = {left + picture.width + 2, 2, width - picture.width - 2,
                          picture.height - 1},
                below = {left, picture.height + 1, min(width, prose_width(end->course) + 2),
                         canvas->height - picture.height - 2};
    struct pen chip = {expedition_of(match)->won ? INK_GOOD : INK_BAD, INK_SKY,
                       ATTR_BOLD | ATTR_REVERSE};

    (void)now;
    canvas_fill(canvas, band, chip, ' ');
    canvas_centre(canvas, band, chip, end->verdict);
    map_preview_draw(canvas, picture, match, _("The final ground"));
    prose_draw(canvas, beside, pen(INK_STRONG), end->summary, 0);
    scroll_draw(&end->scroll, canvas, below, prose_height(end->course, below.width));
    prose_draw(canvas, below, pen(INK_TEXT), end->course, end->scroll.top);
    hints_draw(screen->app, canvas, (struct rect){left, canvas->height - 1, width, 1}, hints,
               COUNT_OF(hints));
}

static void close_end(struct screen *screen)
{
    struct run_end *end = (struct run_end *)screen;

    if (end->battle->between_rounds == screen)
        end->battle->between_rounds = NULL;
    free(end->summary);
    free(end->course);
}

/* The lines to paste are printed again once the program has ended, where they can be copied. */
static void print_brief(FILE *out, struct app *app, const struct game *game)
{
    char *brief = NULL, *rest;
    size_t size;
    FILE *lines = xopen_memstream(&brief, &size);

    run_account_print_brief(lines, game);
    fclose(lines);
    fputs(brief, out);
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
    FILE *out = xopen_memstream(&end->summary, &size);
    int battles = expedition_battles_won(&game->match);

    end->screen.keymaps = KEYMAP_MENU;
    end->screen.copyable = true;
    end->battle = battle;
    battle->between_rounds = &end->screen;
    narration_run_end(end->verdict, game);
    run_account_print_title(out, game);
    text_print(out,
               Q_("\nWith %1$d battle won, the score is %2$d.\n",
                  "\nWith %1$d battles won, the score is %2$d.\n", battles),
               battles, game->match.players[0].score);
    if (expedition_of(&game->match)->won)
        text_print(
            out, _("That includes %1$d for the win, and %2$d for what is left of hull and hope.\n"),
            EXPEDITION_WIN_SCORE * game->header.tier,
            game->match.result.rewards[PLAYER].survival_score -
                EXPEDITION_WIN_SCORE * game->header.tier);
    if (!battle->scorebook.trouble)
        fprintf(out, "\n%s", battle->scorebook.text);
    fclose(out);
    out = xopen_memstream(&end->course, &size);
    if (battle->scorebook.trouble) /* it is too long to stand beside the picture */
        fprintf(out, "%s\n", battle->scorebook.text);
    if (strcmp(game->header.operation, daily_run_key) == 0)
        print_brief(out, app, game);
    run_account_print_course(out, &game->match);
    fclose(out);
}
