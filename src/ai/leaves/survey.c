/*
 * The survey of the ground. It finds the supports, and plans shots at those that are worth most.
 * Then each armed weapon is played through the real settling, at those supports and at places round
 * the target. Flights that are valued afterwards add what was seen near where they come down, so
 * that the ground is weighed against the aiming error as a blast is.
 */
#include "ai/line.h"
#include "ai/plans.h"
#include "ai/registry.h"
#include "ai/undermine.h"
#include "base/arith.h"
#include "base/translate.h"

#include <stdlib.h>

enum {
    SEARCH_PERCENT = 50, /* of the effort */
    CUTS_PER_SUPPORT = 4,
    LEAST_WORTH = 4 * VALUE_PER_HP, /* of a cut that is aimed at */
};

/* The places to try, in order: cells from the target, or the best of the supports that is left. */
enum { AT_A_SUPPORT = GRID_WIDTH };
static const int places[] = {0,  AT_A_SUPPORT, -20, 20, AT_A_SUPPORT, -42,
                             42, AT_A_SUPPORT, -66, 66, -92,          92};

static bool may_assault(const struct blackboard *blackboard, const struct cut *cut)
{
    int alike = 0;

    for (int i = 0; i < blackboard->assault_count; i++) {
        const struct assault *assault = &blackboard->assaults[i];

        if (assault->cut == cut)
            return false;
        alike += cut->support != NO_SUPPORT && assault->cut->support == cut->support
                     ? 1 + (assault->chance > 0)
                     : 0;
    }

    /* A cut that no line reaches counts half, since another side of its support may be open. */
    return alike < 2 * CUTS_PER_SUPPORT;
}

/* Plans shots at the best cut that is left, with each weapon. Returns false if there is none. */
static bool plan_assault(struct ai_context *context, int most)
{
    struct blackboard *blackboard = &context->blackboard;
    const struct supports *supports = &context->supports;
    struct assault assault = {.command = blackboard->move};
    int best = LEAST_WORTH;

    for (int i = 0; i < supports->tried && blackboard->assault_count < most; i++) {
        const struct cut *cut = &supports->cuts[i];
        int value = may_assault(blackboard, cut) ? plans_value_of_cut(context, cut) : 0;

        if (value > best) {
            best = value;
            assault.cut = cut;
        }
    }
    if (!assault.cut)
        return false;
    assault.command.weapon = PLAIN_WEAPON;
    assault.chance = undermine_aim(context, context->match, &assault.command, assault.cut,
                                   context_error_of(context, &assault.command));
    blackboard->assaults[blackboard->assault_count++] = assault;
    for (int weapon = 0; assault.chance && weapon < context->match->setup.rules->weapon_count;
         weapon++) {
        struct command command = assault.command;

        if (!blackboard->weapons.has[weapon])
            continue;
        command.weapon = weapon;
        line_solve_through(&context->trial, context->match, &command, undermine_mark(assault.cut));

        struct plan plan = plan_by_flight(context, &command);
        plans_add(blackboard, &plan);
    }
    return true;
}

/* The first assault that has a line to each support in turn: number `index` of those, or NULL. */
static const struct assault *assault_at(const struct blackboard *blackboard, int index)
{
    for (int i = 0; i < blackboard->assault_count; i++) {
        const struct assault *assault = &blackboard->assaults[i];
        bool first = assault->chance > 0;

        for (const struct assault *other = blackboard->assaults; other < assault; other++)
            first &= other->chance == 0 || other->cut->support != assault->cut->support;
        if (first && index-- == 0)
            return assault;
    }
    return NULL;
}

/* The ground at about the target's level, `cells` to its right, or to its left if negative. */
static struct point place_beside(const struct ai_context *context, int cells)
{
    enum { BELOW = 24 };
    struct point place = trial_mark(context->match, context->blackboard.target);
    const struct ground *ground = &context->match->ground;
    int x = place.x / CELL_UNITS + cells, level = place.y / CELL_UNITS, y = level;

    while (cells && y > level - 2 * abs(cells) && ground_filled(ground, x, y - 1))
        y--;
    while (cells && y < level + BELOW && !ground_filled(ground, x, y))
        y++;
    return (struct point){x * CELL_UNITS, y * CELL_UNITS};
}

/* Aims a command at one of `places`. Returns false for a support that there is not. */
static bool aim_at_place(struct ai_context *context, int index, struct command *command)
{
    int earlier = 0;

    if (places[index] != AT_A_SUPPORT) {
        line_find_through(&context->trial, context->match, command,
                          place_beside(context, places[index]));
        return true;
    }
    for (int i = 0; i < index; i++)
        earlier += places[i] == AT_A_SUPPORT;

    const struct assault *assault = assault_at(&context->blackboard, earlier);
    if (!assault)
        return false;
    command->angle = assault->command.angle;
    line_solve_through(&context->trial, context->match, command, undermine_mark(assault->cut));
    return true;
}

/*
 * Aims the next trial. The first fires off the map, to find what every trial has in common. Then
 * the cursor counts through the places, and through the weapons at each. Returns false after the
 * last.
 */
static bool aim_next_trial(struct ai_context *context, struct call *call, struct command *command)
{
    if (!context->blackboard.has_common) {
        trial_aim_away(context->match, command);
        return true;
    }
    while (call->cursor < call_arg(call, "places") * MAX_WEAPONS) {
        int place = call->cursor / MAX_WEAPONS;

        command->weapon = call->cursor++ % MAX_WEAPONS;
        if (context->blackboard.weapons.has[command->weapon] &&
            aim_at_place(context, place, command))
            return true;
    }
    return false;
}

static bool start_next_trial(struct ai_context *context, struct call *call)
{
    struct command command = context->blackboard.move;

    if (!aim_next_trial(context, call, &command))
        return false;
    trial_copy(&context->trial, &context->after, context->match);
    trial_turn_begin(&context->trial, &context->after, &command);
    return true;
}

static void take_sample(struct ai_context *context)
{
    struct blackboard *blackboard = &context->blackboard;
    struct command command = context->trial.turn.command;
    struct outcome outcome;

    trial_turn_outcome(&context->trial, &context->after, &outcome);

    struct plan flown = plan_by_flight_alone(context, &command), seen = flown;
    plan_by_outcome(context, &seen, &outcome);

    struct ground_sample sample = {command.weapon, flown.landing, seen.value - flown.value,
                                   seen.harm - flown.harm};
    if (!blackboard->has_common) {
        blackboard->common = sample;
        blackboard->has_common = true;
        return;
    }
    sample.value -= blackboard->common.value;
    sample.harm -= blackboard->common.harm;
    blackboard->samples[blackboard->sample_count++] = sample;
    plans_add(blackboard, &seen);
}

/* Values every plan again, with all the samples. With no plan, it makes one at the target. */
static void revalue_plans(struct ai_context *context)
{
    struct blackboard *blackboard = &context->blackboard;

    if (blackboard->plan_count == 0) {
        struct plan plan = {.command = blackboard->move};

        while (plan.command.weapon + 1 < MAX_WEAPONS &&
               !blackboard->weapons.has[plan.command.weapon])
            plan.command.weapon++;
        aim_at_place(context, 0, &plan.command);
        plans_add(blackboard, &plan);
    }
    for (int i = 0; i < blackboard->plan_count; i++)
        blackboard->plans[i] = plan_by_flight(context, &blackboard->plans[i].command);
}

static enum node_status survey(struct ai_context *context, struct call *call)
{
    struct blackboard *blackboard = &context->blackboard;
    int effort = call_arg(call, "effort") * WORK_PER_MS;

    if (call->status == UNASKED) {
        blackboard->sample_count = blackboard->assault_count = 0;
        blackboard->has_common = false;
    }
    if (call->status != BUSY) {
        if (undermine_search(context, effort / PERCENT * SEARCH_PERCENT))
            return RUNNING;
        blackboard->surveyed = true;
        if (!blackboard->has_common && plan_assault(context, call_arg(call, "cuts")))
            return RUNNING;
        if (call->work >= effort || blackboard->sample_count == MAX_GROUND_SAMPLES ||
            !start_next_trial(context, call)) {
            revalue_plans(context);
            call_say_number(call, _("%d trials: "), blackboard->sample_count, "");
            return plans_report(context, call);
        }
    }
    if (call->work >= effort)
        return RUNNING; /* a collapse that is cut short would pass for a harmless one */
    if (trial_turn_advance(&context->trial, &context->after, SETTLE_MAX_STEPS))
        return BUSY;
    take_sample(context);
    return RUNNING;
}

const struct leaf survey_leaves[] = {
    {"survey", N_("Tries its weapons on the ground round the target."), NODE_ACTION, TREE_TURN,
     survey,
     .params = {NUMBER_PARAM("places", 12, 1, COUNT_OF(places)),
                NUMBER_PARAM("effort", 100, 1, 1500), NUMBER_PARAM("cuts", 8, 0, MAX_ASSAULTS)}},
    {0},
};
