/* Foresight: plans are played through the real settling, and valued by what comes of them. */
#include "ai/plans.h"
#include "ai/reply.h"

#include "base/arith.h"
#include "base/translate.h"

#include <limits.h>
#include <stddef.h>

enum {
    SAME_SPOT = 4 * CELL_UNITS,
    SPOTS_PER_MISS = 4, /* far from the target, spots must lie farther apart to differ */
    REPEAT_PENALTY =
        12 * VALUE_PER_HP, /* with a weapon, for each of its plans that has been foreseen */
};

static bool is_alike(const struct plan *a, const struct plan *b, struct point mark)
{
    return a->command.weapon == b->command.weapon && a->command.drive == b->command.drive &&
           point_distance(a->landing, b->landing) <=
               max(SAME_SPOT, point_distance(a->landing, mark) / SPOTS_PER_MISS);
}

/* A flight says little of weapons that work by collapse, so each is tried before any is judged. */
static int promise_of(const struct blackboard *blackboard, int weapon)
{
    int best = INT_MIN, tried = 0;

    for (int i = 0; i < blackboard->plan_count; i++) {
        if (blackboard->plans[i].foreseen && blackboard->plans[i].command.weapon == weapon) {
            best = max(best, blackboard->plans[i].value);
            tried++;
        }
    }
    return tried ? best - REPEAT_PENALTY * tried : INT_MAX;
}

/* Of the most promising weapon's plans that would show something new, the best. */
static struct plan *next_plan(struct ai_context *context)
{
    struct blackboard *blackboard = &context->blackboard;
    struct plan *next = NULL;
    int promises[MAX_WEAPONS];

    for (int weapon = 0; weapon < context->match->setup.rules->weapon_count; weapon++)
        promises[weapon] = promise_of(blackboard, weapon);
    for (struct plan *plan = blackboard->plans; plan < blackboard->plans + blackboard->plan_count;
         plan++) {
        if (plan->foreseen || plan->redundant)
            continue;

        int own = promises[plan->command.weapon];
        int rival = next ? promises[next->command.weapon] : own;
        if (!next || own > rival || (own == rival && plan->value > next->value))
            next = plan;
    }
    return next;
}

static void mark_foreseen(struct ai_context *context, struct plan *plan)
{
    struct blackboard *blackboard = &context->blackboard;
    struct point mark = trial_mark(context->match, blackboard->target);

    plan->foreseen = true;
    for (int i = 0; i < blackboard->plan_count; i++)
        blackboard->plans[i].redundant |= is_alike(&blackboard->plans[i], plan, mark);
}

static void keep_foreseen(struct blackboard *blackboard)
{
    int kept = 0;

    for (int i = 0; i < blackboard->plan_count; i++)
        if (blackboard->plans[i].foreseen)
            blackboard->plans[kept++] = blackboard->plans[i];
    blackboard->plan_count = kept;
}

static bool has_effort_left(const struct call *call)
{
    return call->work < call_arg(call, "effort") * WORK_PER_MS;
}

static void start_trial_turn(struct ai_context *context, struct command command)
{
    command.use = context->blackboard.use;
    trial_copy(&context->trial, &context->after, context->match);
    trial_turn_begin(&context->trial, &context->after, &command);
}

/* A settling that outlasts the effort is judged as it stands. */
static bool go_on_with_trial(struct ai_context *context, const struct call *call)
{
    return trial_turn_advance(&context->trial, &context->after,
                              has_effort_left(call) ? SETTLE_MAX_STEPS : 0);
}

/* The plan as the trial turn that has just ended shows it, less what the target could then do. */
static struct plan as_played(struct ai_context *context, struct plan plan)
{
    struct outcome outcome;

    trial_turn_outcome(&context->trial, &context->after, &outcome);
    plan_by_outcome(context, &plan, &outcome);
    if (context->blackboard.preferences[PREFERENCE_REPLY] > 0)
        plan.value -= context->blackboard.preferences[PREFERENCE_REPLY] *
                      reply_harm(context, &context->after, 0);
    return plan;
}

/*
 * Values a plan by its trial turn. What it lost when it was weighed against the aiming error stays
 * lost. What the turn shows beyond the flight counts in proportion to the plan's reliability.
 */
static void judge(struct ai_context *context, struct plan *plan)
{
    struct plan seen = as_played(context, *plan);
    int flown = plan_by_flight(context, &plan->command).value;
    int surprise = seen.value - flown;

    seen.value = plan->value + (surprise > 0 ? surprise / 100 * plan->reliability : surprise);
    *plan = seen;
    mark_foreseen(context, plan);
}

/* Plays one plan as a trial turn in each step. The cursor is the plan whose turn is under way. */
static enum node_status foresee(struct ai_context *context, struct call *call)
{
    struct blackboard *blackboard = &context->blackboard;

    if (call->status != BUSY) {
        const struct plan *plan = next_plan(context);

        if (!plan || call->step == call_arg(call, "plans") || !has_effort_left(call)) {
            keep_foreseen(blackboard);
            return plans_report(context, call);
        }
        call->cursor = (int)(plan - blackboard->plans);
        start_trial_turn(context, plan->command);
    }
    if (go_on_with_trial(context, call))
        return BUSY;
    judge(context, &blackboard->plans[call->cursor]);
    return RUNNING;
}

/* Plays each of the best plans under the aiming error, one sample of the error in each step. */
static enum node_status rehearse(struct ai_context *context, struct call *call)
{
    struct blackboard *blackboard = &context->blackboard;
    int samples = call_arg(call, "samples");
    int index = call->step / samples, sample = call->step % samples;

    if (call->status == UNASKED)
        plans_keep_best(blackboard, call_arg(call, "plans"));
    if (call->status != BUSY) {
        if (index >= min(blackboard->plan_count, call_arg(call, "plans")) ||
            !has_effort_left(call)) {
            blackboard->plan_count = min(blackboard->plan_count, max(index, 1));
            return plans_report(context, call);
        }
        start_trial_turn(
            context, context_misfire(context, blackboard->plans[index].command, sample, samples));
    }
    if (go_on_with_trial(context, call))
        return BUSY;

    struct plan seen = as_played(context, blackboard->plans[index]);
    plan_blend(&blackboard->plans[index], &seen, sample);
    return RUNNING;
}

#define EFFORT_PARAM NUMBER_PARAM("effort", 100, 1, 1500)

const struct leaf foresight_leaves[] = {
    {"foresee", N_("Plays plans through the real settling."), NODE_ACTION, TREE_TURN, foresee,
     .params = {NUMBER_PARAM("plans", 40, 1, 200), EFFORT_PARAM}},
    {"rehearse", N_("Plays the best plans with its aiming error."), NODE_ACTION, TREE_TURN,
     rehearse,
     .params = {NUMBER_PARAM("plans", 4, 1, 32), NUMBER_PARAM("samples", 3, 1, 34), EFFORT_PARAM}},
    {0},
};
