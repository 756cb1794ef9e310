#include "modes/expedition/battle_view.h"

#include "base/memory.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/forecast.h"
#include "modes/expedition/sim/battle/goals.h"
#include "modes/expedition/sim/battle/threats.h"

#include <stdlib.h>

const char *const objective_names[OBJECTIVES + 1] = {
    [OBJECTIVE_DESTROY] = "destroy", [OBJECTIVE_OUTLAST] = "outlast", [OBJECTIVE_CROSS] = "cross",
    [OBJECTIVE_HOLD] = "hold",       [OBJECTIVE_ESCORT] = "escort",   [OBJECTIVE_TOPPLE] = "topple",
    [OBJECTIVE_BOSS] = "boss",       [OBJECTIVE_DEFEND] = "defend",
};

json_t *battle_plan_json(const struct rules *rules, const struct stop *stop)
{
    const struct battle_rules *content = battle_rules(rules);
    struct lineup lineup = stop_lineup(rules, stop);
    json_t *enemies = json_array(), *wards = json_array();

    for (int slot = FIRST_ENEMY; slot <= lineup.enemy_count + lineup.ward_count; slot++)
        json_array_append_new(slot <= lineup.enemy_count ? enemies : wards,
                              json_string(content->enemies[lineup.kinds[slot]].key));
    return json_pack("{ss si so so ss?}", "aim", objective_names[stop->plan->objective], "turns",
                     stop->plan->turns, "enemies", enemies, "wards", wards, "goal",
                     lineup.goal < 0 ? NULL : content->goals[lineup.goal].key);
}

static json_t *marks_json(const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    json_t *marks = json_array();
    int columns[MAX_MARKS];

    for (int i = 0; i < battle->threat_count; i++) {
        const struct attack *attack = threat_attack(match, &battle->threats[i]);
        int count = threat_columns(match, &battle->threats[i], columns);

        for (int j = 0; j < count; j++)
            json_array_append_new(marks, json_pack("{ss si si}", "what", attack->key, "x",
                                                   columns[j], "width", attack->width));
    }
    return marks;
}

static json_t *slot_json(int slot)
{
    return slot == NOBODY ? json_null() : json_integer(slot);
}

static json_t *attacks_json(const struct match *match, int slot)
{
    const struct battle_state *battle = battle_of(match);
    json_t *attacks = json_array();

    for (const struct threat *threat = battle->threats;
         threat < battle->threats + battle->threat_count; threat++) {
        if (threat->by != slot)
            continue;

        json_t *json = json_pack("{ss so}", "what", threat_attack(match, threat)->key, "at",
                                 slot_json(threat->victim));
        if (threat_attack(match, threat)->projectile >= 0)
            json_object_update_new(
                json, json_pack("{si si}", "angle", threat->angle, "power", threat->power));
        json_array_append_new(attacks, json);
    }
    return attacks;
}

static json_t *units_json(const struct match *match)
{
    json_t *units = json_array();

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive)
            json_array_append_new(units, json_pack("{si ss sb sb so}", "slot", slot, "kind",
                                                   battle_unit(match, slot)->key, "ward",
                                                   battle_is_ward(match, slot), "chief",
                                                   battle_of(match)->units[slot].chief, "attacks",
                                                   attacks_json(match, slot)));
    return units;
}

static json_t *forecast_json(const struct match *match)
{
    struct forecast *forecast = xcalloc(1, sizeof *forecast);
    json_t *blows = json_array(), *harm = json_array();

    forecast_make(forecast, match, &(struct command){0});
    for (const struct blow *blow = forecast->blows; blow < forecast->blows + forecast->blow_count;
         blow++)
        json_array_append_new(blows,
                              json_pack("{so si si si si}", "by", slot_json(blow->by), "x",
                                        blow->at.x / CELL_UNITS, "y", blow->at.y / CELL_UNITS,
                                        "reach", blow->reach, "damage", blow->damage));
    for (int slot = 0; slot < match->setup.player_count; slot++)
        json_array_append_new(harm, json_integer(forecast->harm[slot]));
    free(forecast);
    return json_pack("{so so}", "blows", blows, "harm", harm);
}

static json_t *coming_json(const struct match *match)
{
    const struct coming *coming = &battle_of(match)->coming;

    return !coming->announced
               ? json_null()
               : json_pack("{ss si si}", "kind",
                           battle_rules(match->setup.rules)->enemies[coming->kind].key, "x",
                           coming->at.x, "y", spot_row(&match->ground, coming->at));
}

static json_t *goal_json(const struct match *match)
{
    const struct battle_goal *goal = goals_current(match);

    return !goal ? json_null()
                 : json_pack("{ss si si sb}", "what", goal->key, "count",
                             battle_of(match)->goal_count, goal->at_most ? "atMost" : "atLeast",
                             goal->number, "met", goals_are_met(match));
}

void battle_put_view(json_t *question, const struct match *match)
{
    const struct battle_state *battle = battle_of(match);

    json_object_set_new(question, "marks", marks_json(match));
    if (expedition_of(match)->stage != STAGE_BATTLE)
        return;
    json_object_update_new(question,
                           json_pack("{si si si}", "turnsTaken", battle->turns, "turnLimit",
                                     stop_turn_limit(match), "held", battle->held));
    if (battle->on_site && match->phase == PHASE_ROUND)
        json_object_update_new(question, json_pack("{so so so so}", "units", units_json(match),
                                                   "foreseen", forecast_json(match), "coming",
                                                   coming_json(match), "bonus", goal_json(match)));
}
