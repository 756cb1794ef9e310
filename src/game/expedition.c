#include "game/expedition.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"
#include "os/entropy.h"
#include "sim/modes/modes.h"
#include "sim/tanks/traits.h"

#include <string.h>

const char expedition_key[] = "expedition", daily_run_key[] = "daily-run";

void expedition_header(struct header *header, const char *player)
{
    header_init(header);
    header->mode = &expedition_mode;
    header->map_seed = entropy_seed();
    header->tier = header->seat_count = 1;
    content_builtin_rules(header, "expedition");
    text_format(header->operation, sizeof header->operation, "%s", expedition_key);
    text_format(header->seats[0].name, NAME_SIZE, "%s", player);
}

bool expedition_make_daily(struct header *header, uint32_t seed, struct error *error)
{
    struct run_table table;

    if (!run_table_read(&table, error))
        return false;
    header->map_seed = seed;
    text_format(header->operation, sizeof header->operation, "%s",
                table.daily == header->map_seed ? "" : daily_run_key);
    return true;
}

bool expedition_note_start(const struct header *header, struct error *error)
{
    struct run_table table;

    if (strcmp(header->operation, daily_run_key) != 0)
        return true;
    if (!run_table_read(&table, error))
        return false;
    table.daily = header->map_seed;
    return run_table_write(&table, error);
}

int expedition_battles_won(const struct match *match)
{
    int count = 0;

    for (int step = 0; step < match->expedition.stop_count; step++)
        count += match->expedition.stops[step].won;
    return count;
}

struct listed_run expedition_listed(const struct game *game)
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

bool expedition_count(const struct game *game, char *news, size_t size, struct error *error)
{
    struct listed_run run = expedition_listed(game);
    struct run_table table;

    if (!run.daily && strcmp(game->header.operation, expedition_key) != 0) {
        text_format(news, size, _("This run does not count for the table."));
        return true;
    }
    if (!run_table_read(&table, error))
        return false;

    int place = run_table_add(&table, &run);
    *news = '\0';
    if (place > 0)
        text_format(news, size, _("It is number %d among your best runs."), place);
    if (game->match.expedition.won && run.tier == table.tier &&
        table.tier <= game->rules->expedition.tier_count) {
        text_append(news, size, "%s", *news ? " " : "");
        text_append(news, size, _("Tier %d is now open."), ++table.tier);
    }
    return run_table_write(&table, error);
}
