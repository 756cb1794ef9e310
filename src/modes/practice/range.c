#include "modes/practice/range.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/practice/mode.h"
#include "os/clock.h"
#include "os/entropy.h"

#include <stdlib.h>

enum { DUMMY_TEAM = 2 };

struct range {
    struct match_source source;
    char **rules; /* their names or paths as they were typed, and then NULL */
    char *map;    /* the map's name or path as it was typed, or NULL */
    struct header header;
    size_t shown;
    bool has_warning;
    struct error warning; /* about the rules, as they were last loaded */
};

static const struct record new_round = {.kind = &round_record};

static enum lookup load(struct range *range, struct error *error)
{
    struct problems warnings = {0};
    enum lookup lookup =
        content_rules_together(&range->header, (const char *const *)range->rules, &warnings, error);

    range->has_warning = !problems_finish(&warnings, &range->warning);
    if (lookup == LOOKUP_FOUND && range->map)
        lookup = content_map(&range->header, range->map, error);
    if (lookup != LOOKUP_FOUND)
        return lookup;

    struct game *game = game_new(&range->header, error);
    if (!game)
        return LOOKUP_BROKEN;
    if (!game_awaits(game, 0))
        game_apply(game, &new_round, error);
    game_free(range->source.game);
    range->source.game = game;
    return LOOKUP_FOUND;
}

static void warn(struct range *range)
{
    char text[sizeof range->source.notices->text];

    match_source_warn_of_map(&range->source);
    if (!range->has_warning)
        return;
    text_format(text, sizeof text, _("Warning: %s"), range->warning.text);
    match_source_notice(&range->source, "", text);
}

static void submit(struct match_source *source, const struct record *record)
{
    struct error error;

    if (record->kind == &buy_record || record->kind->by_referee)
        match_source_notice(source, "", _("The range takes only shots."));
    else if (!game_apply(source->game, record, &error))
        match_source_notice(source, "", error.text);
}

/* Once the screen has shown the end of a round, the targets stand up again. */
static int64_t tick(struct match_source *source, int64_t now)
{
    struct range *range = (struct range *)source;
    struct error error;

    if (source->game->match.phase != PHASE_SHOP || game_awaits(source->game, 0) ||
        range->shown < source->game->record_count)
        return CLOCK_NEVER;
    return game_apply(source->game, &new_round, &error) ? now : CLOCK_NEVER;
}

static void shown(struct match_source *source, size_t records)
{
    ((struct range *)source)->shown = records;
}

static void announce_epoch(struct match_source *source, const char *news)
{
    source->epoch++;
    shown(source, 0);
    match_source_notice(source, "", news);
}

static void undo(struct match_source *source)
{
    int turn = source->game->match.turn;

    if (turn == 0) {
        match_source_notice(source, "", _("There is no shot to take back."));
        return;
    }
    game_cut(source->game, game_turn_record(source->game, turn));
    announce_epoch(source, _("The last shot is taken back."));
}

/* A file with a mistake in it leaves the range as it was. */
static void reload(struct match_source *source)
{
    char news[sizeof source->notices->text];
    struct error error;

    if (load((struct range *)source, &error) != LOOKUP_FOUND) {
        match_source_notice(source, "", error.text);
        return;
    }
    text_format(news, sizeof news, _("Reloaded %s, on fresh ground."), source->game->rules->name);
    announce_epoch(source, news);
    warn((struct range *)source);
}

static void close_range(struct match_source *source)
{
    struct range *range = (struct range *)source;

    game_free(source->game);
    header_free(&range->header);
    for (char **name = range->rules; *name; name++)
        free(*name);
    free((void *)range->rules);
    free(range->map);
    free(range);
}

static void set_up(struct header *header, const struct range_options *options)
{
    header_init(header);
    header->map_seed = options->map_seed;
    header->mode = &practice_mode;
    header->rounds = MAX_ROUNDS;
    header->no_shop = true;
    header->seat_count = 1 + options->dummies;

    text_clean(header->seats[0].name, NAME_SIZE, options->player);
    for (int slot = 1; slot < header->seat_count; slot++) {
        text_format(header->seats[slot].name, NAME_SIZE, "Dummy %d", slot);
        header->seats[slot].team = DUMMY_TEAM;
    }
}

/* Copies a list that ends in NULL, and each of its names. */
static char **copy_names(const char *const names[])
{
    size_t count = 0;

    while (names[count])
        count++;

    char **copy = (char **)xcalloc(count + 1, sizeof *copy);
    for (size_t i = 0; i < count; i++)
        copy[i] = xstrdup(names[i]);
    return copy;
}

enum lookup range_open_with(struct match_source **source, const struct range_options *options,
                            struct error *error)
{
    static const struct match_source_ops ops = {.tick = tick,
                                                .submit = submit,
                                                .close = close_range,
                                                .shown = shown,
                                                .undo = undo,
                                                .reload = reload};
    static const char *const usual[] = {CONTENT_USUAL_RULES, NULL};
    struct range *range = xcalloc(1, sizeof *range);

    match_source_init(&range->source, &ops, NULL);
    range->source.mine = 1;
    range->rules = copy_names(options->rules[0] ? options->rules : usual);
    range->map = options->map ? xstrdup(options->map) : NULL;
    set_up(&range->header, options);

    enum lookup lookup = load(range, error);
    if (lookup == LOOKUP_FOUND) {
        warn(range);
        *source = &range->source;
    } else {
        close_range(&range->source);
    }
    return lookup;
}

struct match_source *range_open(const char *rules, const char *player, struct error *error)
{
    struct range_options options = {(const char *[]){rules, NULL}, player, NULL, entropy_seed(),
                                    RANGE_DUMMIES};
    struct match_source *source = NULL;

    range_open_with(&source, &options, error);
    return source;
}
