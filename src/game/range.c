#include "game/range.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/entropy.h"

#include <stdlib.h>

enum { DUMMY_TEAM = 2 };

struct range {
    struct table table;
    char *source; /* of the rules */
    struct header header;
    size_t shown;
};

static const struct record new_round = {.kind = RECORD_ROUND};

static enum lookup load(struct range *range, struct error *error)
{
    enum lookup lookup = content_rules(&range->header, range->source, error);

    if (lookup != LOOKUP_FOUND)
        return lookup;

    struct game *game = game_new(&range->header, error);
    if (!game)
        return LOOKUP_BROKEN;
    game->rules->practice = true;
    game_apply(game, &new_round, error);
    game_free(range->table.game);
    range->table.game = game;
    return LOOKUP_FOUND;
}

static void submit(struct table *table, const struct record *record)
{
    struct error error;

    if (record->kind != RECORD_SHOT)
        table_notice(table, "", "The range takes only shots.");
    else if (!game_apply(table->game, record, &error))
        table_notice(table, "", error.text);
}

/* Once the screen has shown the end of a round, the targets stand up again. */
static int64_t tick(struct table *table, int64_t now)
{
    struct range *range = (struct range *)table;
    struct error error;

    if (table->game->match.phase != PHASE_SHOP || range->shown < table->game->record_count)
        return CLOCK_NEVER;
    return game_apply(table->game, &new_round, &error) ? now : CLOCK_NEVER;
}

static void shown(struct table *table, size_t records)
{
    ((struct range *)table)->shown = records;
}

static void announce_epoch(struct table *table, const char *news)
{
    table->epoch++;
    shown(table, 0);
    table_notice(table, "", news);
}

static void undo(struct table *table)
{
    int turn = table->game->match.turn;

    if (turn == 0) {
        table_notice(table, "", "There is no shot to take back.");
        return;
    }
    game_cut(table->game, game_turn_record(table->game, turn));
    announce_epoch(table, "The last shot is taken back.");
}

/* A file with a mistake in it leaves the range as it was. */
static void reload(struct table *table)
{
    char news[sizeof table->notices->text];
    struct error error;

    if (load((struct range *)table, &error) != LOOKUP_FOUND) {
        table_notice(table, "", error.text);
        return;
    }
    text_format(news, sizeof news, "Reloaded %s, on fresh ground.", table->game->rules->name);
    announce_epoch(table, news);
}

static void close_range(struct table *table)
{
    struct range *range = (struct range *)table;

    game_free(table->game);
    header_free(&range->header);
    free(range->source);
    free(range);
}

static void set_up(struct header *header, const struct range_options *options)
{
    header_init(header);
    header->map_seed = options->map_seed;
    header->rounds = MAX_ROUNDS;
    header->no_shop = true;
    header->seat_count = 1 + options->dummies;
    if (options->landscape)
        text_format(header->map, sizeof header->map, "%s", options->landscape->name);
    text_clean(header->seats[0].name, NAME_SIZE, options->player);
    for (int slot = 1; slot < header->seat_count; slot++) {
        text_format(header->seats[slot].name, NAME_SIZE, "Dummy %d", slot);
        header->seats[slot].team = DUMMY_TEAM;
    }
}

enum lookup range_open_with(struct table **table, const struct range_options *options,
                            struct error *error)
{
    static const struct table_ops ops = {.tick = tick,
                                         .submit = submit,
                                         .close = close_range,
                                         .shown = shown,
                                         .undo = undo,
                                         .reload = reload};
    struct range *range = xcalloc(1, sizeof *range);

    table_init(&range->table, &ops, NULL);
    range->table.mine = 1;
    range->source = xstrdup(options->rules ? options->rules : "arsenal");
    set_up(&range->header, options);

    enum lookup lookup = load(range, error);
    if (lookup == LOOKUP_FOUND)
        *table = &range->table;
    else
        close_range(&range->table);
    return lookup;
}

struct table *range_open(const char *rules, const char *player, struct error *error)
{
    struct range_options options = {rules, player, NULL, entropy_seed(), RANGE_DUMMIES};
    struct table *table = NULL;

    range_open_with(&table, &options, error);
    return table;
}
