#include "modes/expedition/sim/battle/threats.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/battle/foes.h"
#include "sim/shots/shot.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum { MARK_SALT = 0xE630, MARGIN = 60 };

static struct threat mark(const struct match *match, int attack_index, int by)
{
    const struct attack *attack = &battle_rules(match->setup.rules)->attacks[attack_index];
    uint32_t roll = chance(match->setup.map_seed, battle_of(match)->turns, MARK_SALT, by);
    int middle = attack->aimed ? match->tanks[0].at.x / CELL_UNITS
                               : MARGIN + (int)(roll % (GRID_WIDTH - 2 * MARGIN));
    struct threat threat = {attack_index, by, 0, {0}};

    for (int i = 0; i < attack->marks; i++) {
        int x = middle + (2 * i + 1 - attack->marks) * attack->spacing / 2;

        if (x >= 0 && x < GRID_WIDTH)
            threat.columns[threat.count++] = x;
    }
    return threat;
}

void threats_mark(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);
    struct stop stop = stop_current(match);
    const struct enemy *first = stop_enemy(match->setup.rules, &stop, 1);

    battle->threat = (struct threat){0};
    if (first->attack_count > 0)
        battle->threat = mark(match, first->attacks[battle->turns % first->attack_count], 1);
    else if (stop.region->theatre.hazard >= 0 &&
             (battle->turns + 1) % stop.region->theatre.hazard_every == 0)
        battle->threat = mark(match, stop.region->theatre.hazard, NOBODY);
    threats_drop_foiled(match);
}

void threats_drop_foiled(struct match *match)
{
    struct threat *threat = &battle_to_change(match)->threat;

    if (threat->by != NOBODY &&
        (!match->tanks[threat->by].alive || match->tanks[threat->by].buried))
        threat->count = 0;
}

void threats_strike(struct turn *turn, struct match *match)
{
    const struct rules *rules = match->setup.rules;
    const struct threat *threat = &battle_of(match)->threat;
    const struct attack *attack = &battle_rules(rules)->attacks[threat->attack];

    if (threat->count == 0)
        return;
    harm_report(turn, match, threat->by, NO_BLAME,
                (struct event){.kind = EVENT_OF_MODE, .what = threat->attack});
    if (threat->by != NOBODY)
        shot_run_hook_at(turn, match, attack->on_launch, threat->by,
                         tank_middle(match->tanks[threat->by].at));
    for (int i = 0; i < threat->count; i++)
        shot_run_hook_at(turn, match, attack->on_strike, threat->by,
                         (struct point){threat->columns[i] * CELL_UNITS, 0});
}

bool threats_cover(const struct match *match, struct point at)
{
    const struct threat *threat = &battle_of(match)->threat;

    for (int i = 0; i < threat->count; i++)
        if (2 * abs(at.x / CELL_UNITS - threat->columns[i]) <=
            battle_rules(match->setup.rules)->attacks[threat->attack].width)
            return true;
    return false;
}
