#include "sim/tanks/skill.h"

#include "sim/shots/shot.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

static bool side_last_used(const struct match *match, int slot, const struct condition *condition)
{
    for (int ally = 0; ally < match->setup.player_count; ally++) {
        const struct tank *tank = &match->tanks[ally];
        int used = condition->kind == CONDITION_AFTER_WEAPON ? tank->last_weapon : tank->last_skill;

        if (tank->alive && match_allied(match, slot, ally) && used == condition->what)
            return true;
    }
    return false;
}

static bool holds(const struct match *match, int slot, const struct trip *trip,
                  const struct condition *condition)
{
    switch (condition->kind) {
    case CONDITION_JUMPED:
        return trip->jumps > 0;
    case CONDITION_MOVED:
        return trip->cells > 0 || trip->jumps > 0;
    case CONDITION_ON:
        return tank_stands_on(match, trip->end, (enum material)condition->what);
    case CONDITION_IN:
        return tank_is_in(match, trip->digs_out ? match->tanks[slot].at : trip->end,
                          (enum material)condition->what);
    case CONDITION_AFTER_WEAPON:
    case CONDITION_AFTER_SKILL:
        break;
    }
    return side_last_used(match, slot, condition);
}

enum skill_refusal skill_refusal(const struct match *match, int slot, const struct trip *trip,
                                 const struct condition **unmet)
{
    int index = tank_skill(match, slot);

    if (index < 0)
        return SKILL_LACKING;
    if (match->tanks[slot].skill_phase != SKILL_READY)
        return SKILL_UNDER_WAY;

    const struct skill *skill = &match->setup.rules->skills[index];
    for (int i = 0; i < skill->condition_count; i++) {
        const struct condition *condition = &skill->conditions[i];

        if (holds(match, slot, trip, condition) != condition->negated)
            continue;
        if (unmet)
            *unmet = condition;
        return SKILL_UNMET;
    }
    return SKILL_ALLOWED;
}

static void enter_next_phase(struct turn *turn, struct match *match)
{
    struct tank *tank = &match->tanks[turn->slot];
    const struct skill_phase_rules *phases = match->setup.rules->skills[tank->skill].phases;

    if (phases[tank->skill_phase].status >= 0)
        tank->statuses[phases[tank->skill_phase].status] = 0;
    tank->skill_phase = skill_phase_after(tank->skill_phase);

    const struct skill_phase_rules *phase = &phases[tank->skill_phase];
    tank->skill_turns = phase->turns;
    if (phase->status >= 0) {
        tank->statuses[phase->status] = ENDLESS;
        tank->givers[phase->status] = (struct blame){turn->slot, NO_WEAPON};
    }
    if (phase->turns > 0 || tank->skill_phase == SKILL_ACTIVE || tank->skill_phase == SKILL_READY)
        harm_report(turn, match, turn->slot, NO_BLAME,
                    (struct event){.kind = EVENT_SKILL,
                                   .what = tank->skill,
                                   .amount = (int)tank->skill_phase});
    shot_run_aimed(turn, match, tank->at, phase->hook);
}

void skill_take_turn(struct turn *turn, struct match *match)
{
    struct tank *tank = &match->tanks[turn->slot];

    tank->last_skill = turn->command.skill ? tank_skill(match, turn->slot) : -1;
    if (turn->command.skill)
        tank->skill = tank->last_skill;
    else if (tank->skill_phase == SKILL_READY || --tank->skill_turns > 0)
        return;
    do
        enter_next_phase(turn, match);
    while (tank->skill_phase != SKILL_READY && tank->skill_turns == 0);
}

void skill_foresee(struct turn *turn, const struct match *match, struct point at)
{
    for (enum skill_phase phase = SKILL_STARTUP; turn->command.skill && phase != SKILL_READY;
         phase = skill_phase_after(phase))
        shot_run_aimed(
            turn, match, at,
            match->setup.rules->skills[tank_skill(match, turn->slot)].phases[phase].hook);
}
