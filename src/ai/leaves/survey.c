/*
 * The survey of the ground: each armed weapon is played through the real settling at places round
 * the target. Flights that are valued afterwards add what was seen near where they come down, so
 * that the ground is weighed against the aiming error as a blast is.
 */
#include "ai/plans.h"
#include "ai/registry.h"
#include "ai/weak_points.h"
#include "base/arith.h"
#include "base/translate.h"

#include <stdlib.h>

enum { WEAK_POINTS = 3, WEAK_POINTS_AT = 3, STEPS = 360, WET_STEPS = 560 };

/* In cells from the target. The weak points come before the one at WEAK_POINTS_AT. */
static const int offsets[] = {0, -20, 20, -42, 42, -66, 66, -92, 92};

/* Returns false for a weak point that there is not. */
static bool find_place(const struct ai_context *context, int index, struct point *place)
{
    const struct match *match = context->match;
    struct point points[WEAK_POINTS];
    int weak = index - WEAK_POINTS_AT;

    *place = trial_mark(match, context->blackboard.target);
    if (weak >= 0 && weak < WEAK_POINTS) {
        if (weak >= weak_points_near(match, *place, points, WEAK_POINTS))
            return false;
        *place = points[weak];
        return true;
    }
    place->x += offsets[weak < 0 ? index : index - WEAK_POINTS] * CELL_UNITS;
    if (index > 0 && ground_contains(place->x / CELL_UNITS, 0))
        place->y = max(place->y - abs(place->x - match->tanks[context->blackboard.target].at.x) * 2,
                       min(place->y + 24 * CELL_UNITS,
                           ground_top(&match->ground, place->x / CELL_UNITS) * CELL_UNITS));
    return true;
}

/* The cursor counts through the places, and through the weapons at each. */
static bool start_next_trial(struct ai_context *context, struct call *call)
{
    struct blackboard *blackboard = &context->blackboard;
    int places = min(call_arg(call, "places"), COUNT_OF(offsets) + WEAK_POINTS);
    struct command command = blackboard->move;
    struct point place;

    for (; call->cursor < places * MAX_WEAPONS; call->cursor++) {
        command.weapon = call->cursor % MAX_WEAPONS;
        if (!blackboard->weapons.has[command.weapon] ||
            !find_place(context, call->cursor / MAX_WEAPONS, &place))
            continue;
        trial_find_line_to_ground(&context->trial, context->match, &command, place);
        trial_copy(&context->trial, &context->after, context->match);
        trial_turn_begin(&context->trial, &context->after, &command);
        call->cursor++;
        return true;
    }
    return false;
}

static void take_sample(struct ai_context *context)
{
    struct blackboard *blackboard = &context->blackboard;
    struct command command = context->trial.turn.command;
    struct outcome outcome;

    trial_turn_outcome(&context->trial, &context->after, &outcome);

    struct plan flown = plan_by_flight_alone(context, &command), seen = flown;
    plan_by_outcome(context, &seen, &outcome);
    blackboard->samples[blackboard->sample_count++] = (struct ground_sample){
        command.weapon, flown.landing, seen.value - flown.value, seen.harm - flown.harm};
    plans_add(blackboard, &seen);
}

/*
 * What every trial of a turn has in common, such as a turret's fire or a drowning, is no part of
 * any place. It is found by firing off the map.
 */
static void remove_common_part(struct ai_context *context)
{
    struct blackboard *blackboard = &context->blackboard;
    struct command command = blackboard->move;
    struct outcome outcome;

    trial_aim_away(context->match, &command);
    trial_copy(&context->trial, &context->after, context->match);
    trial_turn_play(&context->trial, &context->after, &command, 0, &outcome);

    struct plan flown = plan_by_flight_alone(context, &command), seen = flown;
    plan_by_outcome(context, &seen, &outcome);
    for (int i = 0; i < blackboard->sample_count; i++) {
        blackboard->samples[i].value -= seen.value - flown.value;
        blackboard->samples[i].harm -= seen.harm - flown.harm;
    }
    for (int i = 0; i < blackboard->plan_count; i++)
        blackboard->plans[i] = plan_by_flight(context, &blackboard->plans[i].command);
}

static enum node_status survey(struct ai_context *context, struct call *call)
{
    int effort = call_arg(call, "effort") * WORK_PER_MS;
    int steps = ground_has_liquid(&context->match->ground) ? WET_STEPS : STEPS;

    if (call->status == UNASKED)
        context->blackboard.sample_count = 0;
    if (call->status != BUSY &&
        (call->work >= effort || context->blackboard.sample_count == MAX_GROUND_SAMPLES ||
         !start_next_trial(context, call))) {
        remove_common_part(context);
        call_say_number(call, _("%d trials: "), context->blackboard.sample_count, "");
        return plans_report(context, call);
    }
    if (trial_turn_advance(&context->trial, &context->after, call->work < effort ? steps : 0))
        return BUSY;
    take_sample(context);
    return RUNNING;
}

const struct leaf survey_leaves[] = {
    {"survey", N_("Tries its weapons on the ground round the target."), NODE_ACTION, TREE_TURN,
     survey, .params = {NUMBER_PARAM("places", 12, 1, 12), NUMBER_PARAM("effort", 100, 1, 1500)}},
    {0},
};
