/* The table at this keyboard. */
#include "game/table.h"

#include "base/memory.h"
#include "game/bots.h"
#include "os/clock.h"

#include <stdlib.h>

struct local {
    struct table table;
    struct bots *bots;
    size_t shown;
};

static unsigned people(const struct game *game)
{
    unsigned slots = 0;

    for (int slot = 0; slot < game->header.seat_count; slot++)
        slots |= (unsigned)!game->brains[slot] << slot;
    return slots;
}

static void submit(struct table *table, const struct record *record)
{
    struct error error;

    if (!game_apply(table->game, record, &error))
        table_notice(table, "", error.text);
    table->mine = people(table->game);
}

/* Computer players wait for the screen, so that a paused match is no further on than it looks. */
static int64_t tick(struct table *table, int64_t now)
{
    struct local *local = (struct local *)table;
    struct record record;

    if (local->shown < table->game->record_count || !bots_due(table->game))
        return CLOCK_NEVER;
    if (bots_tick(local->bots, table->game, &record))
        submit(table, &record);
    return now;
}

static void shown(struct table *table, size_t records)
{
    ((struct local *)table)->shown = records;
}

static const char *reason(struct table *table, int index, int *depth)
{
    return bots_reason(((struct local *)table)->bots, index, depth);
}

static void close_table(struct table *table)
{
    bots_free(((struct local *)table)->bots);
    game_free(table->game);
    free(table);
}

struct table *table_local(struct game *game)
{
    static const struct table_ops ops = {
        .tick = tick, .submit = submit, .close = close_table, .shown = shown, .reason = reason};
    struct local *local = xcalloc(1, sizeof *local);

    table_init(&local->table, &ops, game);
    local->table.mine = people(game);
    local->bots = bots_new();
    return &local->table;
}
