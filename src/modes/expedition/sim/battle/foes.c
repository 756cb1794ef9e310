#include "modes/expedition/sim/battle/foes.h"

enum { NAME_SALT = 0xE606 };

const struct enemy *stop_enemy(const struct rules *rules, const struct stop *stop, int slot)
{
    const struct battle_plan *plan = stop->plan;

    return &battle_rules(rules)->enemies[slot <= plan->enemy_count ? plan->enemies[slot - 1]
                                                                   : battle_rules(rules)->convoy];
}

const char *stop_enemy_name(const struct rules *rules, const struct stop *stop, int slot, int half)
{
    const struct battle_rules *content = battle_rules(rules);
    const struct enemy *enemy = stop_enemy(rules, stop, slot);

    if (enemy->named || content->syllable_counts[0] == 0 || content->syllable_counts[1] == 0)
        return half == 0 ? enemy->title : "";
    return content->syllables[half][stops_deal(stop->seed, NAME_SALT, half,
                                               content->syllable_counts[half], slot)];
}

int stop_turn_limit(const struct match *match)
{
    enum { BOSS_PATIENCE = 3 }; /* a boss's battle has this times the usual turns */
    const struct battle_plan *plan = stop_current(match).plan;

    return battle_rules(match->setup.rules)->turns *
           (plan && plan->objective == OBJECTIVE_BOSS ? BOSS_PATIENCE : 1);
}
