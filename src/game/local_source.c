/* The match source at this keyboard. */
#include "game/match_source.h"

#include "base/memory.h"
#include "game/bots.h"
#include "os/clock.h"

#include <stdlib.h>

struct local {
    struct match_source source;
    struct bots *bots;
    size_t shown;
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
    struct error error;

    if (!game_apply(source->game, record, &error))
        match_source_notice(source, "", error.text);
    source->mine = people(source->game);
}

/* Computer players wait for the screen, so that a paused match is no further on than it looks. */
static int64_t tick(struct match_source *source, int64_t now)
{
    struct local *local = (struct local *)source;
    struct record record;

    if (local->shown < source->game->record_count || !bots_due(source->game))
        return CLOCK_NEVER;
    if (bots_tick(local->bots, source->game, &record))
        submit(source, &record);
    return now;
}

static void shown(struct match_source *source, size_t records)
{
    ((struct local *)source)->shown = records;
}

static const char *reason(struct match_source *source, int index, int *depth)
{
    return bots_reason(((struct local *)source)->bots, index, depth);
}

static void close_source(struct match_source *source)
{
    bots_free(((struct local *)source)->bots);
    game_free(source->game);
    free(source);
}

struct match_source *local_source_open(struct game *game)
{
    static const struct match_source_ops ops = {
        .tick = tick, .submit = submit, .close = close_source, .shown = shown, .reason = reason};
    struct local *local = xcalloc(1, sizeof *local);

    match_source_init(&local->source, &ops, game);
    local->source.mine = people(game);
    local->bots = bots_new();
    return &local->source;
}
