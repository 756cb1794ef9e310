#include "sim/tanks/skill.h"

#include "sim/shots/shot.h"
#include "sim/tanks/condition.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

static bool is_met(const struct match *match, int slot, const struct trip *trip,
                   const struct condition *condition)
{
    struct stance stance = trip_stance(trip);

    if (condition->kind == CONDITION_IN && trip->digs_out)
        stance.at = match->tanks[slot].at;
    return condition_met_by_tank(match, condition, slot, stance);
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

        if (is_met(match, slot, trip, condition))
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
        tank->givers[phase->status] = (struct blame){turn->slot, NO_WEAPON, NO_KIT};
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
