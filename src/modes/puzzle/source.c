/* The match source of a puzzle. */
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "library/store.h"
#include "modes/puzzle/daily.h"
#include "modes/puzzle/puzzle.h"
#include "os/clock.h"

#include <stdlib.h>

struct puzzle_source {
    struct match_source source;
    struct puzzle_watcher watcher;
};

/* Tells the watcher that an attempt has ended, and keeps a solution in the user's library. */
static void end_attempt(struct match_source *source, const struct puzzle_watcher *watcher)
{
    char text[sizeof(struct error) + TITLE_SIZE];
    struct error error;

    watcher->ended(watcher->context, source->game);
    if (puzzle_is_solved(source->game) && !store_record(source->game, NULL, &error)) {
        text_format(text, sizeof text, _("This match is not being saved: %s"), error.text);
        match_source_notice(source, "", text);
    }
    game_set_recorder(source->game, NULL);
}

static void submit(struct match_source *source, const struct record *record)
{
    const struct puzzle_watcher *watcher = &((struct puzzle_source *)source)->watcher;
    struct error error;

    if (record->kind == &seat_record)
        match_source_notice(source, "", _("A puzzle is for you alone to solve."));
    else if (!game_apply(source->game, record, &error))
        match_source_notice(source, "", error.text);
    else if (source->game->match.phase == PHASE_OVER && watcher->ended)
        end_attempt(source, watcher);
    else if (puzzle_is_solved(source->game) && watcher->solved)
        watcher->solved(watcher->context, source->game);
}

static int64_t tick(struct match_source *source, int64_t now)
{
    (void)source;
    (void)now;
    return CLOCK_NEVER;
}

/* The tries at a daily puzzle are its score, so one that is left in the middle counts too. */
static void abandon_attempt(struct match_source *source)
{
    const struct puzzle_watcher *watcher = &((struct puzzle_source *)source)->watcher;
    const struct game *game = source->game;

    if (watcher->ended && daily_puzzle_day(game->header.map) && game->match.turn > 0 &&
        game->match.phase == PHASE_ROUND)
        watcher->ended(watcher->context, game);
}

/* Cuts the game before a turn. An attempt with no turns can only have been given up. */
static void go_back_to(struct match_source *source, int turn)
{
    struct game *game = source->game;

    if (game->match.turn == 0 && game->match.phase != PHASE_OVER)
        return;
    abandon_attempt(source);
    game_cut(game, game->match.turn ? game_turn_record(game, turn) : game->record_count - 1);
    source->epoch++;
}

static void undo(struct match_source *source)
{
    go_back_to(source, source->game->match.turn);
}

static void retry(struct match_source *source)
{
    go_back_to(source, 1);
}

static void go_on(struct match_source *source)
{
    const struct puzzle_watcher *watcher = &((struct puzzle_source *)source)->watcher;
    struct name_list list;
    struct header header;
    struct game *game = NULL;
    struct error error;

    puzzle_list(&list);
    header_init(&header);
    int next = name_list_find(&list, source->game->header.map) + 1;

    if (!watcher->solved && next > 0 && next < list.count &&
        puzzle_find(&header, list.names[next], &error) == LOOKUP_FOUND)
        game = puzzle_game(&header, source->game->header.seats[0].name, &error);
    header_free(&header);
    source->ended = !game;
    if (game) {
        game_free(source->game);
        source->game = game;
        source->epoch++;
    }
}

static void close_source(struct match_source *source)
{
    const struct puzzle_watcher *watcher = &((struct puzzle_source *)source)->watcher;

    abandon_attempt(source);
    if (watcher->left)
        watcher->left(watcher->context, source->game);
    game_free(source->game);
    free(source);
}

struct match_source *puzzle_source_open(struct game *game, const struct puzzle_watcher *watcher)
{
    static const struct match_source_ops ops = {.tick = tick,
                                                .submit = submit,
                                                .close = close_source,
                                                .undo = undo,
                                                .reload = retry,
                                                .rematch = go_on};
    struct puzzle_source *puzzle = xcalloc(1, sizeof *puzzle);

    match_source_init(&puzzle->source, &ops, game);
    puzzle->source.mine = 1;
    if (watcher)
        puzzle->watcher = *watcher;
    return &puzzle->source;
}
