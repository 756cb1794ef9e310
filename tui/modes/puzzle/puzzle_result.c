#include "modes/puzzle/puzzle_result.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/builtin.h"
#include "modes/puzzle/chapters.h"
#include "modes/puzzle/daily_lines.h"
#include "modes/puzzle/puzzle.h"
#include "modes/puzzle/tui.h"
#include "screens/field/clip.h"
#include "view/mode_view.h"

#include <string.h>

enum { TRIES_BEFORE_HINT = 3, HINT_SIZE = 2 * MAP_TEXT_SIZE };

struct puzzle_result {
    struct screen screen;
    struct battle *battle;
    char hint[HINT_SIZE]; /* empty if the puzzle has been solved */
    bool has_lines;       /* it is a daily puzzle that has been solved */
    struct daily_lines lines;
};

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct battle *battle = ((struct puzzle_result *)screen)->battle;
    struct match_source *source = battle->source;

    (void)key;
    if (action == ACTION_BACK)
        app_pop(&battle->screen);
    else if (action == ACTION_CHOOSE && puzzle_is_solved(source->game))
        source->ops->rematch(source);
    else if (action == ACTION_CHOOSE || action == ACTION_REMATCH)
        source->ops->reload(source);
    else if (action == ACTION_SAVE_BEST && puzzle_is_solved(source->game))
        clip_save(screen->app, source->game, 1, source->game->match.turn);
    if (battle->epoch != source->epoch)
        battle_follow_source(battle);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    const struct puzzle_result *self = (struct puzzle_result *)screen;
    const struct battle *battle = self->battle;
    const struct game *game = battle->source->game;
    bool solved = puzzle_is_solved(game);
    const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE,
                                  self->has_lines ? N_("done")
                                  : solved        ? N_("next")
                                                  : N_("try again")},
                                 {ACTION_BACK, ACTION_NONE, N_("leave")},
                                 {ACTION_REMATCH, ACTION_NONE, N_("try again")},
                                 {ACTION_SAVE_BEST, ACTION_NONE, N_("GIF")}};
    const char *hint = solved ? NULL : self->hint;
    int rows =
        max((self->has_lines ? DAILY_LINES : prose_height(hint, canvas->width - 2)) + 2,
            canvas->height - battle->field.layout.message.y + 1); /* a message may take two rows */
    struct rect box = {0, canvas->height - rows, canvas->width, rows};
    char line[NARRATION_SIZE];

    (void)now;
    if (battle->between_rounds != screen)
        return;
    puzzle_view.tell_round(line, &game->match, game->match.round, &game->match.result);
    canvas_fill(canvas, box, pen_on(INK_TEXT, INK_PANEL), ' ');
    canvas_centre(canvas, box, pen_bold(solved ? INK_GOOD : INK_BAD), line);
    if (hint)
        prose_draw(canvas, (struct rect){1, box.y + 1, box.width - 2, box.height - 2},
                   pen(INK_TEXT), hint, 0);
    for (int i = 0; self->has_lines && i < DAILY_LINES; i++)
        canvas_fit(canvas, 1, box.y + 1 + i, box.width - 2, pen(INK_STRONG), self->lines.text[i]);
    hints_draw(screen->app, canvas, (struct rect){1, canvas->height - 1, box.width - 2, 1}, hints,
               solved ? COUNT_OF(hints) : 2);
}

static void close_result(struct screen *screen)
{
    struct battle *battle = ((struct puzzle_result *)screen)->battle;

    if (battle->between_rounds == screen)
        battle->between_rounds = NULL;
}

/*
 * How many more tries must fail before a puzzle's hint is shown. Where a chapter twists its idea,
 * one miss must not give the twist away. A puzzle that teaches, or is in no chapter, tells at once.
 */
static int tries_until_hint(const struct header *header)
{
    const struct builtin *file = builtin_find("puzzles", header->map);
    const struct chapter *chapter = file ? chapter_of(file->name) : NULL;
    struct tally tally;
    struct error ignored; /* the player heard of it when the try was counted */

    if (!chapter || chapter == chapter_at(0) || strcmp(chapter->puzzles[0], file->name) == 0 ||
        !puzzle_tally(&tally, header, &ignored) || tally.played == 0 || tally.won > 0)
        return 0;
    return max(TRIES_BEFORE_HINT - tally.played, 0);
}

static void write_hint(char hint[HINT_SIZE], const struct game *game)
{
    int tries = tries_until_hint(&game->header);

    if (tries > 0)
        text_format(
            hint, HINT_SIZE,
            Q_("A hint comes after %d more try.", "A hint comes after %d more tries.", tries),
            tries);
    else if (game->map)
        text_format(hint, HINT_SIZE, "%s", D_(game->map->blurb));
}

void puzzle_result_open(struct battle *battle)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = close_result};
    struct puzzle_result *result = app_push(battle->screen.app, &ops, sizeof *result);

    result->screen.keymaps = KEYMAP_MENU | KEYMAP_RESULTS;
    result->screen.overlay = true;
    result->battle = battle;
    if (!puzzle_is_solved(battle->source->game))
        write_hint(result->hint, battle->source->game);
    result->has_lines = puzzle_is_solved(battle->source->game) &&
                        daily_lines_of(&result->lines, &battle->source->game->header);
    result->screen.copyable = result->has_lines;
    battle->between_rounds = &result->screen;
}
