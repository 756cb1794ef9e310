#include "modes/expedition/sim/battle/foes.h"

#include "base/arith.h"
#include "base/hash.h"

enum { NAME_SALT = 0xE606, SQUAD_SALT = 0xE650, GOAL_SALT };

/* The kind that an entry of a plan's lists means, after `earlier` entries that are the same. */
static int draw_kind(const struct stop *stop, int entry, int earlier)
{
    if (entry < MAX_ENEMIES)
        return entry;

    const struct pool *squad = &stop->region->theatre.squads.all[entry - MAX_ENEMIES];
    return squad->members[stops_deal(stop->seed, SQUAD_SALT, entry, squad->count, earlier)];
}

static int count_entries(const int entries[], int count, int entry)
{
    int found = 0;

    for (int i = 0; i < count; i++)
        found += entries[i] == entry;
    return found;
}

static int draw_from_list(const struct stop *stop, const int entries[], int index)
{
    return draw_kind(stop, entries[index], count_entries(entries, index, entries[index]));
}

static int draw_goal(const struct stop *stop)
{
    int goals[MAX_GOALS], count = 0;

    for (int goal = 0; goal < MAX_GOALS; goal++)
        if (stop->plan->goals >> goal & 1)
            goals[count++] = goal;
    return count > 0 ? goals[chance(stop->seed, 0, GOAL_SALT, 0) % (uint32_t)count] : -1;
}

struct lineup stop_lineup(const struct rules *rules, const struct stop *stop)
{
    const struct battle_plan *plan = stop->plan;
    struct lineup lineup = {.chief_count = plan->chief_count, .goal = draw_goal(stop)};
    bool escorted = plan->objective == OBJECTIVE_ESCORT;
    int coming = max(plan->enemy_count - stop_twist(stop).absent, max(plan->chief_count, 1));
    int slot = FIRST_ENEMY, room = MAX_PLAYERS - plan->ward_count - escorted;

    for (int i = 0; i < coming; i++)
        lineup.kinds[slot++] = draw_from_list(stop, plan->enemies, i);
    for (int i = 0; i < stop->twist_count && slot < room; i++)
        if (stop->twists[i]->enemy >= 0)
            lineup.kinds[slot++] = stop->twists[i]->enemy;
    lineup.enemy_count = slot - FIRST_ENEMY;
    lineup.ward_count = plan->ward_count + escorted;
    if (escorted)
        lineup.kinds[slot++] = battle_rules(rules)->convoy;
    for (int i = 0; i < plan->ward_count; i++)
        lineup.kinds[slot++] = draw_from_list(stop, plan->wards, i);
    return lineup;
}

/* Reserves run out only where the aim is to destroy them all. Elsewhere their list begins again. */
int stop_reserve(const struct stop *stop, int called)
{
    const struct battle_plan *plan = stop->plan;

    if (called >= plan->reserve_count &&
        (plan->reserve_count == 0 || plan->objective == OBJECTIVE_DESTROY))
        return -1;

    int index = called % plan->reserve_count, entry = plan->reserves[index];
    return draw_kind(stop, entry,
                     count_entries(plan->enemies, plan->enemy_count, entry) +
                         count_entries(plan->reserves, plan->reserve_count, entry) *
                             (called / plan->reserve_count) +
                         count_entries(plan->reserves, index, entry));
}

struct twist stop_twist(const struct stop *stop)
{
    struct twist sum = {.hazard = stop->region->theatre.hazard, .ward_hp = PERCENT};

    for (int i = 0; i < stop->twist_count; i++) {
        const struct twist *twist = stop->twists[i];

        sum.absent += twist->absent;
        sum.sooner += twist->sooner;
        sum.ward_hp = min(sum.ward_hp * twist->ward_hp / PERCENT, MOST_WARD_HP);
        sum.hazard = twist->hazard >= 0 ? twist->hazard : sum.hazard;
        sum.flood = twist->flood ? twist->flood : sum.flood;
    }
    return sum;
}

const struct enemy *stop_enemy(const struct rules *rules, const struct stop *stop, int slot)
{
    return &battle_rules(rules)->enemies[stop_lineup(rules, stop).kinds[slot]];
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

    if (plan && plan->limit)
        return plan->limit;
    if (plan && plan->objective == OBJECTIVE_DEFEND)
        return plan->turns;
    return battle_rules(match->setup.rules)->turns *
           (plan && plan->objective == OBJECTIVE_BOSS ? BOSS_PATIENCE : 1);
}

int battle_enemy_count(const struct match *match)
{
    int count = 0;

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        count += battle_is_enemy(match, slot);
    return count;
}
