#include "modes/expedition/results.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"
#include "modes/expedition/mode.h"
#include "modes/expedition/sim/state.h"
#include "os/entropy.h"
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

bool expedition_counts(const struct header *header)
{
    return header->mode == &expedition_mode && (strcmp(header->operation, expedition_key) == 0 ||
                                                strcmp(header->operation, daily_run_key) == 0);
}

int expedition_battles_won(const struct match *match)
{
    int count = 0;

    for (int step = 0; step < expedition_of(match)->stop_count; step++)
        count += expedition_of(match)->stops[step].won;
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

void expedition_count(const struct game *game, struct run_table *table, char *news, size_t size)
{
    struct listed_run run = expedition_listed(game);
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
