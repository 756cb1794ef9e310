/* The match source at this keyboard. */
#include "game/match_source.h"

#include "base/memory.h"
#include "game/computers.h"
#include "os/clock.h"

#include <stdlib.h>

struct local {
    struct match_source source;
    struct computers *computers;
    size_t shown;
    struct local_watcher watcher; /* all zeroes for none */
    struct record decided; /* by a computer player, and being worked out; its kind may be NULL */
};

static unsigned people(const struct game *game)
{
    unsigned slots = 0;

    for (int slot = 0; slot < game->header.seat_count; slot++)
        slots |= (unsigned)!game->trees[slot] << slot;
    return slots;
}

static void submit(struct match_source *source, const struct record *record)
{
    const struct local_watcher *watcher = &((struct local *)source)->watcher;
    bool was_over = source->game->match.phase == PHASE_OVER;
    struct error error;

    ((struct local *)source)->decided.kind = NULL;
    if (!game_apply(source->game, record, &error))
        match_source_notice(source, "", error.text);
    if (watcher->ended && !was_over && source->game->match.phase == PHASE_OVER)
        watcher->ended(watcher->context, source);
    source->mine = people(source->game);
    computers_follow(((struct local *)source)->computers, source->game);
}

/* Computer players wait for the screen, so that a paused match is no further on than it looks. */
static int64_t play_computers(struct match_source *source, int64_t now)
{
    struct local *local = (struct local *)source;
    struct record record = local->decided;
    struct error fault;

    if (local->shown < source->game->record_count || !computers_due(source->game))
        return CLOCK_NEVER;
    if (source->bot_options)
        computers_seat_bots(local->computers, source->bot_options);

    bool decided = record.kind || computers_tick(local->computers, source->game, &record);
    if (computers_take_fault(local->computers, source->game, &fault) != NOBODY)
        match_source_tell_fault(source, &fault);
    if (!decided)
        return now;
    local->decided = record;
    if (game_prepare(source->game, &record))
        submit(source, &record);
    return now;
}

static int64_t tick(struct match_source *source, int64_t now)
{
    const struct local_watcher *watcher = &((struct local *)source)->watcher;
    int64_t next = play_computers(source, now);

    return watcher->tick ? clock_sooner(next, watcher->tick(watcher->context, source, now)) : next;
}

static void shown(struct match_source *source, size_t records)
{
    ((struct local *)source)->shown = records;
}

static const char *reason(struct match_source *source, int index, int *depth)
{
    return computers_reason(((struct local *)source)->computers, index, depth);
}

static void close_source(struct match_source *source)
{
    struct local *local = (struct local *)source;

    if (local->watcher.closing)
        local->watcher.closing(local->watcher.context, source->game);
    computers_free(local->computers);
    game_free(source->game);
    free(source);
}

struct match_source *local_source_open_watched(struct game *game,
                                               const struct local_watcher *watcher)
{
    static const struct match_source_ops ops = {
        .tick = tick, .submit = submit, .close = close_source, .shown = shown, .reason = reason};
    struct local *local = xcalloc(1, sizeof *local);

    match_source_init(&local->source, &ops, game);
    local->source.mine = people(game);
    local->computers = computers_new();
    local->watcher = *watcher;
    return &local->source;
}

struct match_source *local_source_open(struct game *game)
{
    return local_source_open_watched(game, &(struct local_watcher){0});
}
