/* The actions for what a class gives: its skill and its promotions. Both are learnt by trying. */
#include "ai/line.h"
#include "ai/plans.h"
#include "ai/registry.h"
#include "ai/reply.h"
#include "base/arith.h"
#include "base/translate.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/skill.h"
#include "sim/tanks/traits.h"

#include <limits.h>
#include <stdlib.h>

enum { LATER_TURNS = 2, LATER_PERCENT = 70, SAMPLES = 3 };

/* Whether a tank has anything that acts on its later turns. */
static bool has_more_to_come(const struct match *match, int slot)
{
    enum skill_phase phase = match->tanks[slot].skill_phase;

    return match->tanks[slot].alive && (phase == SKILL_STARTUP || phase == SKILL_ACTIVE);
}

/* What a command does on context->after, with the turns in which its skill is still at work. */
static int value_of_turns(struct ai_context *context, struct command command, int steps)
{
    struct match *after = &context->after;
    struct plan plan = {.command = command,
                        .landing = trial_mark(after, context->blackboard.target)};
    struct outcome outcome;
    int value = 0;

    for (int turn = 0; turn <= LATER_TURNS; turn++) {
        trial_turn_play(&context->trial, after, &command, steps, &outcome);
        plan_by_outcome(context, &plan, &outcome);
        value += turn ? plan.value * LATER_PERCENT / PERCENT : plan.value;
        if (!has_more_to_come(after, context->slot))
            break;

        /* The same shot again, less what it would do without the skill: that is the later gain. */
        command = (struct command){.angle = command.angle, .power = command.power};
        plan.command = command;
        trial_copy(&context->trial, &context->reply, after);
        context->reply.tanks[context->slot].skill_phase = SKILL_READY;
        trial_turn_play(&context->trial, &context->reply, &command, steps, &outcome);
        plan_by_outcome(context, &plan, &outcome);
        value -= turn < LATER_TURNS ? plan.value * LATER_PERCENT / PERCENT : 0;
    }
    return value;
}

static bool allows_skill(const struct match *match, int slot, const struct command *command)
{
    struct trip trip;

    trip_plan(match, slot, command, &trip);
    return skill_refusal(match, slot, &trip, NULL) == SKILL_ALLOWED;
}

/* Adds the skill to a command, and a jump on the spot if it needs one. */
static bool add_skill(const struct match *match, int slot, struct command *command)
{
    command->skill = true;
    if (!allows_skill(match, slot, command) && command->jump_count == 0) {
        command->jump_count = 1;
        command->jumps[0] = (struct jump){0, 0};
    }
    return allows_skill(match, slot, command);
}

static int sample_value(struct ai_context *context, const struct call *call, struct command command)
{
    trial_copy(&context->trial, &context->after, context->match);
    return value_of_turns(context, context_misfire(context, command, call->step, SAMPLES),
                          call_arg(call, "steps"));
}

/* One sample of the aiming error a step, with the skill and without. The cursor adds up the gain.
 */
static enum node_status use_skill(struct ai_context *context, struct call *call)
{
    struct blackboard *blackboard = &context->blackboard;
    const struct plan *best = plans_best(blackboard);
    struct command skilled = best ? best->command : blackboard->move;

    if (!best || !add_skill(context->match, context->slot, &skilled))
        return FAILED;
    if (call->step < SAMPLES) {
        call->cursor +=
            sample_value(context, call, skilled) - sample_value(context, call, best->command);
        return RUNNING;
    }
    if (call->cursor / SAMPLES < call_arg(call, "gain") * VALUE_PER_HP)
        return FAILED;
    blackboard->plans[best - blackboard->plans].command = skilled;
    call_say(call,
             context->match->setup.rules->skills[tank_skill(context->match, context->slot)].key);
    call_say_number(call, _(", for %d HP more"), in_hp(call->cursor / SAMPLES), "");
    return SUCCEEDED;
}

static void copy_promoted(struct ai_context *context, int upgrade)
{
    trial_copy(&context->trial, &context->after, context->match);
    context->after.tanks[context->slot].skill_phase = SKILL_READY;
    promotion_choose(&context->after, context->slot, upgrade);
}

/* The worth of a near miss with the plain weapon and the skill, for a tank that has `upgrade`. */
static int attack_with(struct ai_context *context, int upgrade, int steps)
{
    enum { NEAR_MISS = 12 * CELL_UNITS };
    struct point mark = trial_mark(context->match, context->blackboard.target);
    struct command command = {.weapon = PLAIN_WEAPON};

    copy_promoted(context, upgrade);
    add_skill(&context->after, context->slot, &command);
    mark.x += NEAR_MISS;
    line_find_through(&context->trial, &context->after, &command, mark);
    return value_of_turns(context, command, steps);
}

/*
 * What `upgrade` is worth in defence: a turn's share of the tank's HP, less the target's best
 * answer.
 */
static int defence_with(struct ai_context *context, int upgrade, int steps)
{
    enum { TURNS_LEFT = 4 };

    copy_promoted(context, upgrade);

    int hp = context->after.tanks[context->slot].hp;
    return (hp / TURNS_LEFT - reply_harm(context, &context->after, steps)) * VALUE_PER_HP;
}

/* The worth of the width of ground that a tank with `upgrade` can move over in a turn. */
static int mobility_with(struct ai_context *context, int upgrade)
{
    int left = INT_MAX, right = 0;

    copy_promoted(context, upgrade);
    moves_list(&context->after, context->slot, &context->moves);
    for (int i = 0; i < context->moves.count; i++) {
        left = min(left, context->moves.list[i].end.x);
        right = max(right, context->moves.list[i].end.x);
    }
    return 2 * (right - left) / CELL_UNITS;
}

/* Tries one of the upgrades on offer in each step. The cursor is the best value so far. */
static enum node_status promote(struct ai_context *context, struct call *call)
{
    const struct offer *offer = promotion_due(context->match, context->slot);
    struct record *decision = &context->blackboard.decision;
    int upgrade = offer->upgrades[call->step], steps = call_arg(call, "steps");
    int value = attack_with(context, upgrade, steps) / PERCENT * call_arg(call, "attack") +
                defence_with(context, upgrade, steps) / PERCENT * call_arg(call, "defence") +
                mobility_with(context, upgrade) * call_arg(call, "mobility") / PERCENT;

    if (call->step == 0 || value > call->cursor) {
        call->cursor = value;
        *decision =
            (struct record){.kind = &promote_record, .slot = context->slot, .what = upgrade};
    }
    if (call->step + 1 < offer->count)
        return RUNNING;
    context->blackboard.decided = true;
    call_say(call, context->match->setup.rules->upgrades[decision->what].key);
    return SUCCEEDED;
}

#define STEPS_PARAM NUMBER_PARAM("steps", 80, 0, 1000)
#define WEIGHT_PARAM(name) NUMBER_PARAM(name, 100, 0, 1000)

const struct leaf class_leaves[] = {
    {"use_skill", N_("Adds its skill to the shot, if that gains enough."), NODE_ACTION, TREE_TURN,
     use_skill, .params = {NUMBER_PARAM("gain", 2, -100, 100), STEPS_PARAM}},
    {"promote", N_("Takes the best promotion."), NODE_ACTION, TREE_PROMOTION, promote,
     .params = {WEIGHT_PARAM("attack"), WEIGHT_PARAM("defence"), WEIGHT_PARAM("mobility"),
                STEPS_PARAM}},
    {0},
};
