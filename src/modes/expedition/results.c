#include "modes/expedition/results.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/translations.h"
#include "game/content.h"
#include "library/mode_library.h"
#include "library/store.h"
#include "modes/expedition/sim/state.h"
#include "os/entropy.h"
#include "sim/tanks/traits.h"

#include <string.h>

const char expedition_key[] = "expedition", daily_run_key[] = "daily-run";

void expedition_header(struct header *header, const char *player)
{
    header_init(header);
    header->mode = mode_find("expedition");
    header->map_seed = entropy_seed();
    header->tier = header->seat_count = 1;
    content_builtin_rules(header, "expedition");
    text_format(header->operation, sizeof header->operation, "%s", expedition_key);
    text_format(header->seats[0].name, NAME_SIZE, "%s", player);
}

bool expedition_counts(const struct header *header)
{
    return header->mode->library == &expedition_library &&
           (strcmp(header->operation, expedition_key) == 0 ||
            strcmp(header->operation, daily_run_key) == 0);
}

int expedition_battles_won(const struct match *match)
{
    int count = 0;

    for (int step = 0; step < expedition_of(match)->stop_count; step++)
        count += expedition_of(match)->stops[step].won;
    return count;
}

static struct listed_run listed_run_of(const struct game *game)
{
    const struct header *header = &game->header;
    struct listed_run run = {.seed = header->map_seed,
                             .tier = header->tier,
                             .score = game->match.players[0].score,
                             .battles = expedition_battles_won(&game->match),
                             .daily = strcmp(header->operation, daily_run_key) == 0};

    text_format(run.name, sizeof run.name, "%s", header->seats[0].name);
    text_format(run.tank_class, sizeof run.tank_class, "%s",
                tank_class(&game->match, 0)->kit.title);
    text_format(run.date, sizeof run.date, "%s", header->date);
    return run;
}

/* Enters an ended run in a table, opens the next tier for a win, and says so in `news`. */
static void count_run(const struct game *game, struct run_table *table, char *news, size_t size)
{
    struct listed_run run = listed_run_of(game);
    int place = run_table_add(table, &run);
    int next_tier = min(run.tier, expedition_rules(game->rules)->tier_count) + 1;

    *news = '\0';
    if (place > 0)
        text_format(news, size, _("It is number %d among your best runs."), place);
    if (expedition_of(&game->match)->won && next_tier > table->tier) {
        table->tier = next_tier;
        text_append(news, size, "%s", *news ? " " : "");
        text_append(news, size, _("Tier %d is now open."), next_tier);
    }
}

static void recount_runs(struct run_table *table, uint32_t skipped)
{
    struct library library = {0};
    struct error ignored;

    library_list(&library, &ignored);
    for (size_t i = library.count; i-- > 0;) {
        const struct library_entry *entry = &library.entries[i];
        bool wanted = !entry->problem && entry->finished && expedition_counts(&entry->header) &&
                      entry->header.map_seed != skipped;
        struct game *game = wanted ? store_load(entry->path, &ignored, &ignored) : NULL;

        if (game)
            count_run(game, table, ignored.text, sizeof ignored.text);
        game_free(game);
    }
    library_free(&library);
}

bool expedition_read_table(struct run_table *table, uint32_t skipped, struct scorebook_news *news,
                           struct error *error)
{
    char aside[PATH_SIZE];

    if (run_table_set_aside(aside))
        scorebook_tell_of_damage(news, aside);
    if (!run_table_read(table, error))
        return false;
    if (run_table_is_lost())
        recount_runs(table, skipped);
    return true;
}

/* The table knows a run by its seed, so entering one again changes nothing. */
static bool enter(const struct game *game, const char *id, struct scorebook_news *news,
                  struct error *error)
{
    char standing[SENTENCE_SIZE];
    struct run_table table;

    (void)id;
    if (!expedition_read_table(&table, game->header.map_seed, news, error))
        return false;
    count_run(game, &table, standing, sizeof standing);
    if (!run_table_write(&table, error))
        return false;
    scorebook_tell(news, "%s", standing);
    return true;
}

static bool counts(const struct game *game)
{
    return expedition_counts(&game->header);
}

static const char *why_uncounted(const struct game *game)
{
    (void)game;
    return _("This run does not count for the table.");
}

static enum ranked ranked(const struct header *header)
{
    if (header->mod || !expedition_counts(header))
        return UNRANKED;
    return strcmp(header->operation, daily_run_key) == 0 ? RANKED_DAILY : RANKED_BEST;
}

static void list_players(char text[LISTING_SIZE], const struct header *header)
{
    text_format(text, LISTING_SIZE, _("%s's expedition"),
                translations_seat(&header->seats[0]).text);
}

static void list_result(char text[LISTING_SIZE], const struct library_entry *entry, bool won)
{
    text_format(text, LISTING_SIZE,
                !entry->finished ? _("unfinished: battle %d")
                : won            ? _("won in battle %d")
                                 : _("lost in battle %d"),
                entry->rounds + !entry->finished);
}

static void report(json_t *json, const struct game *game)
{
    json_object_update_new(json, json_pack("{s:i, s:i}", "tier", game->header.tier, "battlesWon",
                                           expedition_battles_won(&game->match)));
}

const struct mode_library expedition_library = {
    .list_players = list_players,
    .list_result = list_result,
    .report = report,
    .counts = counts,
    .why_uncounted = why_uncounted,
    .enter = enter,
    .recountable = true,
    .ranked = ranked,
};
