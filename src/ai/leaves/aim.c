/* The actions that make plans by trial flights, weigh them against the aiming error, and fire. */
#include "ai/plans.h"

#include "ai/line.h"
#include "ai/task.h"
#include "base/arith.h"
#include "base/translate.h"
#include "sim/mode.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

#include <stdlib.h>

enum { DEGREE = 10, SAME_PLACE = 12 * CELL_UNITS };

static bool is_armed(const struct ai_context *context, int weapon)
{
    return context->blackboard.weapons.has[weapon];
}

static void add_plan(struct ai_context *context, const struct command *command)
{
    struct plan plan = plan_by_flight(context, command);

    plans_add(&context->blackboard, &plan);
}

/* Tries each armed weapon on the plain weapon's line, and on its own if it comes down elsewhere. */
static void aim_each_weapon(struct ai_context *context, struct command line, struct point mark)
{
    const struct match *match = context->match;
    int side = mark.x >= context_tank(context)->at.x ? 1 : -1;

    line.weapon = PLAIN_WEAPON;
    line_solve(&context->trial, match, &line, mark);
    for (; line.weapon < match->setup.rules->weapon_count; line.weapon++) {
        const struct weapon_profile *profile = &context->profiles.weapons[line.weapon];
        struct command own = line;

        if (!is_armed(context, line.weapon))
            continue;
        add_plan(context, &line);
        if (profile->follows_plain)
            continue;
        trial_solve(&context->trial, match, &own,
                    (struct point){mark.x - side * profile->lead, mark.y});
        add_plan(context, &own);
    }
}

/* Tries one angle in each step, spreading the angles evenly over the leaf's range. */
static enum node_status aim(struct ai_context *context, struct call *call)
{
    const struct match *match = context->match;
    int low = call_arg(call, "low") * DEGREE, high = call_arg(call, "high") * DEGREE;
    int angles = call_arg(call, "angles");
    int elevation = angles == 1 ? (low + high) / 2 : low + (high - low) * call->step / (angles - 1);
    struct point mark = trial_mark(match, context->blackboard.target);
    struct command line = context->blackboard.move;

    line.angle = trial_angle(match, context_move_end(context, &line), mark, elevation);
    aim_each_weapon(context, line, mark);
    return call->step + 1 < angles ? RUNNING : plans_report(context, call);
}

/* One spot a step, on alternate sides of the target and ever farther out, at the best angle yet. */
static enum node_status aim_beside(struct ai_context *context, struct call *call)
{
    const struct plan *best = plans_best(&context->blackboard);
    struct point mark = trial_mark(context->match, context->blackboard.target);
    int pairs = call_arg(call, "pairs");
    int cells = call_arg(call, "within") * (call->step / 2 + 1) / pairs;

    if (!best)
        return FAILED;
    mark.x += (call->step % 2 ? cells : -cells) * CELL_UNITS;
    aim_each_weapon(context, best->command, mark);
    return call->step + 1 < 2 * pairs ? RUNNING : SUCCEEDED;
}

/* With `risks_only`, a plan loses by the errors that would do harm, and gains by none. */
static void weigh_errors(struct ai_context *context, struct plan *plan, int samples,
                         bool risks_only)
{
    struct plan mean = *plan;
    int faithful = 0;

    for (int i = 0; i < samples; i++) {
        struct command command = context_misfire(context, plan->command, i, samples);
        struct plan sample = plan_by_flight(context, &command);

        plan_blend(&mean, &sample, i);
        faithful += point_distance(sample.landing, plan->landing) <= SAME_PLACE;
    }
    if (risks_only) {
        plan->value -= (mean.risk - plan->risk) / VALUE_PER_HP *
                       context->blackboard.preferences[PREFERENCE_CAUTION];
        plan->risk = mean.risk;
    } else {
        *plan = mean;
        plan->reliability = 100 * faithful / samples;
    }
}

/* Weighs one plan against the aiming error in each step. */
static enum node_status weigh_plans(struct ai_context *context, struct call *call, bool risks_only)
{
    struct blackboard *blackboard = &context->blackboard;

    if (call->step == 0)
        plans_keep_best(blackboard, call_arg(call, "plans"));
    if (call->step >= blackboard->plan_count)
        return plans_report(context, call);
    weigh_errors(context, &blackboard->plans[call->step], call_arg(call, "samples"), risks_only);
    return RUNNING;
}

static enum node_status forgive(struct ai_context *context, struct call *call)
{
    return weigh_plans(context, call, false);
}

static enum node_status play_safe(struct ai_context *context, struct call *call)
{
    return weigh_plans(context, call, true);
}

static bool backfires(const struct ai_context *context, const struct plan *plan)
{
    return context->match->setup.mode->may_hold_fire && plan->risk > plan->harm;
}

/* Adds the plain shots after `move` that would not backfire, even if they stray. */
static void add_safe_plans(struct ai_context *context, const struct move *move)
{
    enum { SAMPLES = 5 };
    static const int elevations[] = {45, 70, 80, 86, 90};
    struct point mark = trial_mark(context->match, context->blackboard.target);
    struct command line = move->command;

    line.weapon = PLAIN_WEAPON;
    for (int i = 0; i < COUNT_OF(elevations); i++) {
        line.angle = trial_angle(context->match, move->end, mark, elevations[i] * DEGREE);
        trial_solve(&context->trial, context->match, &line, mark);

        struct plan plan = plan_by_flight(context, &line);
        weigh_errors(context, &plan, SAMPLES, true);
        plan.value += task_value(context, move->end) - move->harm * VALUE_PER_HP;
        if (!backfires(context, &plan))
            plans_add(&context->blackboard, &plan);
    }
}

/*
 * A task can lead a tank to the foot of a wall, where every shot backfires and no move gets it on.
 * Holding its fire would change nothing, so it would do the same in every later turn. It looks for
 * room to shoot instead, trying one move a step. Returns false once it has tried them all.
 */
static bool seek_room(struct ai_context *context, int step)
{
    struct moves *moves = &context->moves;

    if (step == 0) {
        context->blackboard.plan_count = 0;
        moves_list(context->match, context->slot, moves);
    }
    if (step >= moves->count)
        return false;
    if (!task_is_deserted(context, moves->list[step].end))
        add_safe_plans(context, &moves->list[step]);
    return true;
}

static enum node_status fire(struct ai_context *context, struct call *call)
{
    const struct plan *best = plans_best(&context->blackboard);

    if (call->step == 0 && !best)
        return FAILED;
    if ((call->step > 0 || (backfires(context, best) && task_has_stalled(context))) &&
        seek_room(context, call->step))
        return RUNNING;
    if (!best || backfires(context, best)) {
        context->blackboard.move.hold = true;
        context_fire(context, context->blackboard.move);
        call_say(call, _("holds its fire"));
        return SUCCEEDED;
    }
    context_fire(context, best->command);
    call_say(call, context->match->setup.rules->weapons[best->command.weapon].shop_item.key);
    if (best->command.drive)
        call_say_number(call, _(", after driving %d m"), abs(best->command.drive), "");
    call_say(call, best->command.jump_count ? _(", with a jump") : "");
    call_say(call, best->command.skill ? _(", and its skill") : "");
    return SUCCEEDED;
}

#define WEIGHING_PARAMS NUMBER_PARAM("plans", 6, 1, 64), NUMBER_PARAM("samples", 9, 1, 34)

static enum node_status pass_turn(struct ai_context *context, struct call *call)
{
    struct command command = {.hold = true};

    (void)call;
    trial_aim_away(context->match, &command); /* for a mode in which a shot must be fired */
    if (context->blackboard.task.kind != TASK_NONE) {
        command = context->blackboard.move;
        command.hold = true;
    }
    context_decide(context, (struct record){.kind = &shot_record, .command = command});
    return SUCCEEDED;
}

const struct leaf aim_leaves[] = {
    {"aim", N_("Plans shots at the target, at several elevations."), NODE_ACTION, TREE_TURN, aim,
     .params = {NUMBER_PARAM("low", 10, 0, 120), NUMBER_PARAM("high", 87, 0, 120),
                NUMBER_PARAM("angles", 12, 1, 48)}},
    {"aim_beside", N_("Plans shots on either side of the target."), NODE_ACTION, TREE_TURN,
     aim_beside, .params = {NUMBER_PARAM("within", 40, 1, 400), NUMBER_PARAM("pairs", 2, 1, 12)}},
    {"forgive", N_("Values each plan by what its aiming error would do."), NODE_ACTION, TREE_TURN,
     forgive, .params = {WEIGHING_PARAMS}},
    {"play_safe", N_("Counts against each plan the harm of a near miss to its own side."),
     NODE_ACTION, TREE_TURN, play_safe, .params = {WEIGHING_PARAMS}},
    {"fire", N_("Fires the best plan, which ends the turn."), NODE_ACTION, TREE_TURN, .run = fire},
    {"pass", N_("Fires nothing, and moves only for a task."), NODE_ACTION, TREE_TURN,
     .run = pass_turn},
    {0},
};
