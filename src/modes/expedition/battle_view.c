#include "modes/expedition/battle_view.h"

#include "modes/expedition/sim/battle/foes.h"

const char *const objective_names[OBJECTIVES + 1] = {"destroy", "outlast", "cross", "hold",
                                                     "escort",  "topple",  "boss",  NULL};

json_t *battle_plan_json(const struct rules *rules, const struct stop *stop)
{
    json_t *enemies = json_array();

    for (int slot = 1; slot <= stop->plan->enemy_count; slot++)
        json_array_append_new(enemies, json_string(stop_enemy(rules, stop, slot)->key));
    return json_pack("{ss si so}", "aim", objective_names[stop->plan->objective], "turns",
                     stop->plan->turns, "enemies", enemies);
}

static json_t *marks_json(const struct match *match)
{
    const struct threat *threat = &battle_of(match)->threat;
    const struct attack *attacks = battle_rules(match->setup.rules)->attacks;
    json_t *marks = json_array();

    for (int i = 0; i < threat->count; i++)
        json_array_append_new(marks, json_pack("{ss si si}", "what", attacks[threat->attack].key,
                                               "x", threat->columns[i], "width",
                                               attacks[threat->attack].width));
    return marks;
}

void battle_put_view(json_t *question, const struct match *match)
{
    const struct battle_state *battle = battle_of(match);

    json_object_set_new(question, "marks", marks_json(match));
    if (expedition_of(match)->stage == STAGE_BATTLE)
        json_object_update_new(question,
                               json_pack("{si si si}", "turnsTaken", battle->turns, "turnLimit",
                                         stop_turn_limit(match), "held", battle->held));
}
