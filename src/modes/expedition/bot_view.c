#include "modes/expedition/bot_view.h"

#include "format/rules/parts.h"
#include "modes/expedition/battle_view.h"
#include "modes/expedition/sim/build.h"
#include "modes/expedition/sim/offers.h"
#include "modes/expedition/sim/rewards.h"

const char *const stop_kind_names[STOP_KINDS] = {
    [STOP_BATTLE] = "battle", [STOP_HARD] = "hard",     [STOP_BOSS] = "boss",
    [STOP_DEPOT] = "depot",   [STOP_REPAIR] = "repair", [STOP_EVENT] = "event"};

static const char *shop_item_key(const struct rules *rules, int shop_item)
{
    return shop_item < 0 ? NULL : rules_shop_item(rules, shop_item)->key;
}

static const char *upgrade_key(const struct rules *rules, int upgrade)
{
    return upgrade < 0 ? NULL : rules->upgrades[upgrade].key;
}

static json_t *terms_json(const struct rules *rules, const struct encounter_option *terms)
{
    return json_pack("{si si si si ss? si ss? ss? ss}", "hp", terms->hp, "hope", terms->hope,
                     "gold", terms->gold, "experience", terms->experience, "supply",
                     shop_item_key(rules, terms->supply), "count", terms->count, "upgrade",
                     upgrade_key(rules, terms->upgrade), "cure", upgrade_key(rules, terms->cure),
                     "prize", family_names[terms->prize]);
}

static json_t *answers_json(const struct match *match, const struct stop *stop)
{
    const struct rules *rules = match->setup.rules;
    struct options options = offers_answers(match, stop);
    json_t *answers = json_array();

    for (int i = 0; i < options.count; i++) {
        const struct encounter_option *option = &options.of[i];
        json_t *json =
            json_pack("{si ss sb sb sb}", "option", i + 1, "title", option->title, "shop",
                      option->shop, "pawn", option->pawn, "twist", option->has_twist);

        json_object_update_new(json, terms_json(rules, option));
        for (int hit = 0; option->shoot && hit <= 1; hit++) {
            struct encounter_option outcome = rewards_of_shot(match, stop, hit);

            json_object_set_new(json, hit ? "hit" : "miss", terms_json(rules, &outcome));
        }
        json_array_append_new(answers, json);
    }
    return answers;
}

static json_t *battle_json(const struct match *match, const struct stop *stop)
{
    const struct rules *rules = match->setup.rules;
    json_t *json = battle_plan_json(rules, stop);

    json_object_update_new(json, json_pack("{ss si si ss? ss}", "region", stop->region->key, "gold",
                                           stop->gold, "bonusGold", rewards_of_bonus(match, stop),
                                           "supply", shop_item_key(rules, stop->supply), "prize",
                                           family_names[stop->prize]));
    return json;
}

static json_t *stop_json(const struct match *match, const struct stop *stop)
{
    json_t *json = json_pack("{si si ss}", "step", stop->step + 1, "option", stop->row + 1, "kind",
                             stop_kind_names[stop->kind]);

    if (stop->encounter)
        json_object_update_new(json, json_pack("{ss sb so}", "event", stop->encounter->key,
                                               "staysOpen", stop->encounter->stays_open, "answers",
                                               answers_json(match, stop)));
    if (stop->plan)
        json_object_update_new(json, battle_json(match, stop));
    return json;
}

/* The options at the next step to which a way leads from a stop. */
static json_t *ways_json(const struct match *match, const struct stop *stop)
{
    json_t *ways = json_array();
    int next = stop->step + 1;

    for (int row = 0; next < stops_step_count(match) && row < stops_at_step(match, next); row++)
        if (stops_are_linked(match, next, stop->row, row))
            json_array_append_new(ways, json_integer(row + 1));
    return ways;
}

/* The stops from the next step to the end of its region, which is as far as a player can look. */
static json_t *route_json(const struct match *match)
{
    json_t *route = json_array();
    int first, next = expedition_of(match)->stop_count;
    int count = stops_region(match, next, &first)->step_count;

    for (int step = next; step < first + count; step++) {
        for (int row = 0; row < stops_at_step(match, step); row++) {
            struct stop stop = stop_at(match, step, row);
            json_t *json = stop_json(match, &stop);

            json_object_set_new(json, "ways", ways_json(match, &stop));
            json_array_append_new(route, json);
        }
    }
    return route;
}

static json_t *prizes_json(const struct match *match)
{
    struct options options = offers_now(match);
    json_t *prizes = json_array();

    for (int i = 0; i < options.count; i++)
        json_array_append_new(prizes,
                              json_pack("{si ss}", "option", i + 1, "upgrade",
                                        upgrade_key(match->setup.rules, options.of[i].upgrade)));
    return prizes;
}

static json_t *regions_json(const struct match *match)
{
    json_t *regions = json_array();
    int part = stops_next_part(match);

    for (int i = 0; stops_offered_region(match, part, i); i++)
        json_array_append_new(regions, json_pack("{si ss}", "option", i + 1, "region",
                                                 stops_offered_region(match, part, i)->key));
    return regions;
}

void expedition_put_view(json_t *question, const struct match *match, int slot)
{
    static const char *const stages[] = {
        [STAGE_ROUTE] = "route", [STAGE_BATTLE] = "battle", [STAGE_ENCOUNTER] = "event",
        [STAGE_SHOP] = "shop",   [STAGE_PRIZE] = "prize",   [STAGE_REGION] = "region"};
    const struct expedition *run = expedition_of(match);

    (void)slot;
    json_object_update_new(question,
                           json_pack("{si ss si}", "tier", match->setup.tier, "stage",
                                     stages[run->stage], "steps", stops_step_count(match)));
    json_object_update_new(question, json_pack("{si si si}", "twist", match->setup.twist, "hope",
                                               run->hope, "slots", build_slots(match)));
    battle_put_view(question, match);
    if (run->stage == STAGE_REGION) {
        json_object_set_new(question, "regions", regions_json(match));
        return;
    }
    if (run->stage == STAGE_ROUTE) {
        json_object_set_new(question, "route", route_json(match));
        return;
    }

    struct stop stop = stop_current(match);
    json_object_set_new(question, "stop", stop_json(match, &stop));
    if (run->stage == STAGE_PRIZE)
        json_object_set_new(question, "prizes", prizes_json(match));
}
