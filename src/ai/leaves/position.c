/* The action that weighs where to stand: what each move costs, risks and gains, in HP. */
#include "ai/registry.h"
#include "ai/reply.h"
#include "ai/task.h"
#include "ai/weak_points.h"
#include "base/arith.h"
#include "base/translate.h"
#include "sim/flood.h"
#include "sim/ranging.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum {
    REPLY_STEPS = 90,
    BREACH_STEPS = 600,
    BREACH_PERCENT = 45, /* how likely it is taken to be that a dam above a place is opened */
    MOST_DAMS = 2,
    FLOOD_RISES = 4,   /* how many it looks ahead */
    CRATE_REACH = 260, /* cells */
    CLEAR_LINE = 20 * CELL_UNITS,
    IDLE_VALUE = 40, /* of staying, so that it does not move for nothing */
};

static int shot_worth(const struct ai_context *context, int slot, int roughness)
{
    const struct weapon_profile *profile =
        &context->profiles.weapons[reply_best_weapon(context, context->match, slot)];

    return weapon_profile_worth(profile, context_scatter(context, roughness));
}

/* What an opponent's next shot is worth, if they aim as well as this player would. */
static int worth_against(const struct ai_context *context, int slot, struct point end)
{
    const struct match *match = context->match;

    return shot_worth(context, slot,
                      ranging_roughness(match, slot, match->tanks[slot].at, context->slot, end));
}

/* What the target's next shot is worth, scaled to what its best answer really does at `end`. */
static int tried_worth_against(struct ai_context *context, struct point end)
{
    int target = context->blackboard.target;
    int exact = weapon_profile_worth(
        &context->profiles.weapons[reply_best_weapon(context, context->match, target)], 0);

    trial_copy(&context->trial, &context->after, context->match);
    context->after.tanks[context->slot].at = end;

    int threat = reply_harm(context, &context->after, REPLY_STEPS) * VALUE_PER_HP;
    return (int)((int64_t)worth_against(context, target, end) * (threat + exact) /
                 max(2 * exact, 1));
}

static int own_shot_value(struct ai_context *context, const struct move *move)
{
    const struct match *match = context->match;
    int target = context->blackboard.target;
    int worth = shot_worth(
        context, context->slot,
        ranging_roughness(match, context->slot, move->end, target, match->tanks[target].at));
    struct command line = move->command;

    return trial_find_line(&context->trial, match, &line, trial_mark(match, target)) > CLEAR_LINE
               ? worth / 4
               : worth;
}

static int flood_cost(const struct match *match, struct point end)
{
    const struct rules *rules = match->setup.rules;
    int harm = hazard_base_harm(rules, match->flood.liquid);
    int turns = flood_turns_left(match),
        reach = FLOOD_RISES * match->flood.rise * match->setup.player_count;

    if (turns < 0)
        return 0;
    return harm * VALUE_PER_HP *
           max(end.y / CELL_UNITS - max(flood_next_row(match) - reach, match->flood.top), 0) /
           (match->flood.rise * (2 + turns));
}

/* In percent of one crate: each that is picked up, and a part of one that is then near. */
static int crate_share(const struct match *match, const struct move *move)
{
    int share = 0;

    for (int i = MAX_PLAYERS; i < MAX_TANKS; i++) {
        const struct tank *object = &match->tanks[i];

        if (!object->alive || match->setup.rules->objects[object->type].content_count == 0)
            continue;
        share += move->crates >> i & 1
                     ? PERCENT
                     : max(CRATE_REACH - tank_distance(move->end, object->at) / CELL_UNITS, 0) *
                           PERCENT / (2 * CRATE_REACH);
    }
    return share;
}

static int value_of_move(struct ai_context *context, const struct call *call,
                         const struct move *move)
{
    const struct match *match = context->match;
    struct point from = context_tank(context)->at,
                 target = match->tanks[context->blackboard.target].at;
    int value = -move->harm * VALUE_PER_HP * 3 / 2 - flood_cost(match, move->end), danger = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (context_is_opponent(context, slot))
            danger += slot == context->blackboard.target && call_arg(call, "answers")
                          ? tried_worth_against(context, move->end)
                          : worth_against(context, slot, move->end);
    return value + task_value(context, move->end) + own_shot_value(context, move) -
           danger * call_arg(call, "evade") / PERCENT +
           crate_share(match, move) * call_arg(call, "crates") +
           (from.y - move->end.y) / CELL_UNITS * call_arg(call, "height") +
           (abs(target.x - from.x) - abs(target.x - move->end.x)) / CELL_UNITS *
               call_arg(call, "closer");
}

/* Has the target open one weak point, and charges each move for what that would do to it. */
static void weigh_breach(struct ai_context *context, int index)
{
    struct point points[MOST_DAMS];
    struct command command = {.weapon = PLAIN_WEAPON};
    struct match *after = &context->after;
    struct outcome outcome;

    if (index >= weak_points_near(context->match, context_tank(context)->at, points, MOST_DAMS))
        return;
    trial_copy(&context->trial, after, context->match);
    after->active = context->blackboard.target;
    trial_find_line_to_ground(&context->trial, after, &command, points[index]);
    trial_turn_play(&context->trial, after, &command, BREACH_STEPS, &outcome);
    for (struct move *move = context->moves.list; move < context->moves.list + context->moves.count;
         move++) {
        int harm = moves_liquid_harm(after, context->slot, move->end) -
                   moves_liquid_harm(context->match, context->slot, move->end);

        if (tank_cover(&after->ground, move->end) >= after->setup.rules->physics.buried_cover)
            harm += after->setup.rules->physics.burial_harm;
        move->value -= harm * BREACH_PERCENT;
    }
}

static enum node_status take_best_move(struct ai_context *context, struct call *call)
{
    const struct moves *moves = &context->moves;
    const struct move *best = moves->list;

    for (const struct move *move = best + 1; move < moves->list + moves->count; move++)
        if (move->value > best->value && move->value > moves->list[0].value + IDLE_VALUE)
            best = move;
    context->blackboard.move = best->command;
    if (best == moves->list)
        return FAILED;

    int cells = (best->end.x - context_tank(context)->at.x) / CELL_UNITS;
    call_say_number(call, cells < 0 ? _("%d m left") : _("%d m right"), abs(cells), "");
    call_say_number(call, _(", %d HP better"), in_hp(best->value - moves->list[0].value), "");
    call_say(call, best->crates ? _(", for a crate") : "");
    return SUCCEEDED;
}

/* One move a step, and then one weak point a step. */
static enum node_status reposition(struct ai_context *context, struct call *call)
{
    struct moves *moves = &context->moves;

    if (call->step == 0)
        moves_list(context->match, context->slot, moves);
    if (call->step == 0 && context->blackboard.task.kind != TASK_NONE)
        moves_add(context->match, context->slot, moves, context->blackboard.move);
    if (moves->count == 1 || call->step >= moves->count + call_arg(call, "dams"))
        return take_best_move(context, call);
    if (call->step < moves->count)
        moves->list[call->step].value = value_of_move(context, call, &moves->list[call->step]);
    else
        weigh_breach(context, call->step - moves->count);
    return RUNNING;
}

const struct leaf position_leaves[] = {
    {"reposition", N_("Weighs drives and jumps, and takes the best."), NODE_ACTION, TREE_TURN,
     reposition,
     .params = {NUMBER_PARAM("evade", 100, 0, 1000), NUMBER_PARAM("crates", 15, 0, 100),
                NUMBER_PARAM("height", 0, -100, 100), NUMBER_PARAM("closer", 0, -100, 100),
                NUMBER_PARAM("answers", 0, 0, 1), NUMBER_PARAM("dams", 0, 0, MOST_DAMS)}},
    {0},
};
