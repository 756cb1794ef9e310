#include "modes/expedition/sim/battle/threats.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/battle/foes.h"
#include "sim/shots/shot.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum { MARK_SALT = 0xE630, MARGIN = 60 };

int threat_columns(const struct match *match, const struct threat *threat, int columns[MAX_MARKS])
{
    const struct attack *attack = threat_attack(match, threat);
    int count = 0;

    for (int i = 0; i < attack->marks; i++) {
        int x = threat->column + (2 * i + 1 - attack->marks) * attack->spacing / 2;

        if (x >= 0 && x < GRID_WIDTH)
            columns[count++] = x;
    }
    return count;
}

void threats_add(struct match *match, struct threat threat)
{
    struct battle_state *battle = battle_to_change(match);

    if (battle->threat_count < MAX_THREATS)
        battle->threats[battle->threat_count++] = threat;
}

void threats_mark(struct match *match, int attack, int by, int victim, struct point at)
{
    uint32_t roll = chance(match->setup.map_seed, battle_of(match)->turns, MARK_SALT, by);
    struct threat threat = {attack, by, NOBODY,
                            .column = MARGIN + (int)(roll % (GRID_WIDTH - 2 * MARGIN))};

    if (threat_attack(match, &threat)->aimed) {
        threat.victim = victim;
        threat.column = at.x / CELL_UNITS;
    }
    threats_add(match, threat);
}

void threats_mark_hazard(struct match *match)
{
    struct stop stop = stop_current(match);
    int hazard = stop_twist(&stop).hazard;

    if (hazard >= 0 && (battle_of(match)->turns + 1) % stop.region->theatre.hazard_every == 0)
        threats_mark(match, hazard, NOBODY, PLAYER, match->tanks[PLAYER].at);
}

static bool is_foiled(const struct match *match, const struct threat *threat)
{
    if (threat->by == NOBODY)
        return false;

    const struct tank *tank = &match->tanks[threat->by];
    const struct unit *unit = &battle_of(match)->units[threat->by];
    return !tank->alive || (tank->buried && !unit->wary) || unit->changing;
}

void threats_drop_foiled(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);
    int kept = 0;

    for (int i = 0; i < battle->threat_count; i++)
        if (!is_foiled(match, &battle->threats[i]))
            battle->threats[kept++] = battle->threats[i];
    battle->threat_count = kept;
}

static void strike(struct turn *turn, struct match *match, const struct threat *threat)
{
    const struct rules *rules = match->setup.rules;
    const struct attack *attack = threat_attack(match, threat);
    int columns[MAX_MARKS], count = threat_columns(match, threat, columns);

    if (attack->marks > 0 && count == 0)
        return;
    harm_report(
        turn, match, threat->by, NO_BLAME,
        (struct event){.kind = EVENT_OF_MODE, .mode_kind = BATTLE_STRIKE, .what = threat->attack});
    if (threat->by != NOBODY) {
        struct point at = match->tanks[threat->by].at;
        struct missile charge = shot_charge(match, threat->by, at, threat->angle, threat->power);

        if (attack->projectile >= 0)
            shot_fire_charge(turn, rules, &charge, attack->projectile, &attack->gun);
        shot_run_hook_at(turn, match, attack->on_launch, threat->by, tank_middle(at));
    }
    for (int i = 0; i < count; i++)
        shot_run_hook_at(
            turn, match, attack->on_strike, threat->by,
            (struct point){columns[i] * CELL_UNITS, battle_of(match)->sky_row * CELL_UNITS});
}

void threats_strike(struct turn *turn, struct match *match)
{
    const struct battle_state *battle = battle_of(match);

    for (const struct threat *threat = battle->threats;
         threat < battle->threats + battle->threat_count; threat++)
        if (!battle->on_site || threat->by == NOBODY || match->tanks[threat->by].hp > 0)
            strike(turn, match, threat);
}

bool threats_cover(const struct match *match, struct point at)
{
    const struct battle_state *battle = battle_of(match);
    int columns[MAX_MARKS];

    for (const struct threat *threat = battle->threats;
         threat < battle->threats + battle->threat_count; threat++)
        for (int i = threat_columns(match, threat, columns) - 1; i >= 0; i--)
            if (2 * abs(at.x / CELL_UNITS - columns[i]) <= threat_attack(match, threat)->width)
                return true;
    return false;
}
