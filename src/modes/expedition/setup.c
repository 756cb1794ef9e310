#include "modes/expedition/setup.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/mode_game.h"
#include "modes/expedition/sim/battle/foes.h"

#include <inttypes.h>

static int top_tier(const struct rules *rules)
{
    return expedition_rules(rules)->tier_count + 1;
}

static int twist_count(const struct rules *rules)
{
    return expedition_rules(rules)->daily_count;
}

static bool check_setup(const struct setup *setup, struct error *error)
{
    const struct expedition_rules *content = expedition_rules(setup->rules);

    if (content->region_count == 0)
        return error_set(
            error,
            _("these rules have no regions: a mod for the expedition must extend \"expedition\""));
    if (setup->twist > content->daily_count)
        return error_set(error, _("these rules have no twist %d"), setup->twist);
    return (setup->tier >= 1 && setup->tier <= top_tier(setup->rules)) ||
           error_set(error, _("these rules have tiers 1 to %d"), top_tier(setup->rules));
}

static int most_rounds(const struct rules *rules)
{
    const struct expedition_rules *content = expedition_rules(rules);
    int steps = 0;

    for (int i = 0; i < content->region_count; i++)
        steps = max(steps, content->regions[i].step_count);
    return min(stops_part_count(rules) * steps, MAX_STOPS);
}

/* Each region may name the map of its boss. */
static const char *map_id(const struct rules *rules, int index)
{
    const struct expedition_rules *content = expedition_rules(rules);

    return index < content->region_count ? content->regions[index].theatre.map : NULL;
}

/* On a site the rules aim for every enemy, and an opponent has only to let their turn pass. */
static const char *opponent(const struct match *match, int slot)
{
    return battle_of(match)->on_site ? "idle" : battle_unit(match, slot)->ai;
}

static void invocation(char command[COMMAND_SIZE], const struct header *header)
{
    text_append(command, COMMAND_SIZE, " expedition --seed %" PRIu32 " --tier %d", header->map_seed,
                header->tier);
    invocation_add_rules(command, header);
    if (header->twist > 0)
        text_append(command, COMMAND_SIZE, " --twist %d", header->twist);
}

const struct mode_game expedition_game = {
    .check_setup = check_setup,
    .top_tier = top_tier,
    .twist_count = twist_count,
    .most_rounds = most_rounds,
    .map_id = map_id,
    .opponent = opponent,
    .invocation = invocation,
};
