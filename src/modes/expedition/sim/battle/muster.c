#include "modes/expedition/sim/battle/muster.h"

#include "base/arith.h"
#include "modes/expedition/sim/battle/foes.h"
#include "sim/tanks/object.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

#include <string.h>

enum { BESIDE = 44 /* cells */ };

static void add_upgrade(struct start *start, int upgrade)
{
    if (upgrade >= 0 && start->upgrade_count < MAX_OWNED_UPGRADES)
        start->upgrades[start->upgrade_count++] = upgrade;
}

struct start muster_start(const struct match *match, const struct stop *stop, int kind, int team)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);
    const struct enemy *enemy = &content->battle.enemies[kind];
    struct start start = {.has_gold = true, .has_class = true, .tank_class = enemy->tank_class};

    for (int i = 0; i < enemy->upgrade_count; i++)
        add_upgrade(&start, enemy->upgrades[i]);
    if (team == ENEMY_TEAM && !stop->encounter)
        add_upgrade(&start, stop->region->theatre.enemy_upgrade);
    for (int i = 0; team == ENEMY_TEAM && i < match->setup.tier - 1; i++)
        add_upgrade(&start, content->tiers[i].enemy_upgrade);
    for (int i = 0; team == ENEMY_TEAM && i < stop->twist_count; i++)
        add_upgrade(&start, stop->twists[i]->enemy_upgrade);
    return start;
}

void muster_object(struct match *match, int object, int owner, int slot, int way)
{
    struct point at = match->tanks[slot].at;

    if (object >= 0)
        object_place(match, object, owner,
                     (struct point){at.x + way * BESIDE * CELL_UNITS,
                                    battle_of(match)->on_site ? at.y - TANK_HEIGHT : 0});
}

void muster_finish(struct match *match, const struct stop *stop, int slot, int kind)
{
    const struct rules *rules = match->setup.rules;
    const struct enemy *enemy = &battle_rules(rules)->enemies[kind];
    struct tank *tank = &match->tanks[slot];
    int usual = rules->traits[TRAIT_HP] + rules->classes[enemy->tank_class].kit.traits[TRAIT_HP];
    int way = sign(match->tanks[PLAYER].at.x - tank->at.x);

    battle_to_change(match)->units[slot] =
        (struct unit){.kind = kind, .since = battle_of(match)->turns};
    if (enemy->hp > 0)
        tank->hp = tank->full_hp = max(tank->full_hp - usual + enemy->hp, 1);
    muster_object(match, enemy->object, slot, slot, way);
    if (battle_is_ward(match, slot)) {
        tank->hp = tank->full_hp = max(tank->full_hp * stop_twist(stop).ward_hp / PERCENT, 1);
        return;
    }
    for (int i = 0; i < stop->twist_count; i++) {
        int status = stop->twists[i]->enemy_status;

        if (status >= 0) {
            tank->statuses[status] = (int8_t)rules->statuses[status].turns;
            tank->givers[status] = NO_BLAME;
        }
        muster_object(match, stop->twists[i]->enemy_object, NOBODY, slot, -way);
    }
}
