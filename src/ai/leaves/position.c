/* The action that weighs where to stand: what each move costs, risks and gains, in HP. */
#include "ai/line.h"
#include "ai/plans.h"
#include "ai/registry.h"
#include "ai/reply.h"
#include "ai/task.h"
#include "ai/undermine.h"
#include "base/arith.h"
#include "base/translate.h"
#include "sim/field/flood.h"
#include "sim/ranging.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum {
    REPLY_STEPS = 90,
    SEARCH_EFFORT = 50 * WORK_PER_MS, /* for each step of the parameter "dams" */
    LEAST_CHANCE = 15, /* percent, that a support is broken: an opponent can move to find a line */
    LINES_PER_SUPPORT = 3,
    NEIGHBOUR_CELLS = 46,  /* a cut this near a tank may be made by a shot at the tank */
    NEIGHBOUR_CHANCE = 60, /* percent, that a shot at a tank makes such a cut */
    ERRAND_TURNS = 4,      /* for which it drives ahead in search of a line of fire */
    FLOOD_RISES = 4,       /* how many rises of the flood, for each player, are foreseen */
    CRATE_REACH = 260,     /* the cells within which a crate makes a place worth more */
    CLEAR_LINE = 20 * CELL_UNITS,
    IDLE_VALUE = 40, /* the hundredths of an HP that a move must gain over staying */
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

    int peril = reply_harm(context, &context->after, REPLY_STEPS) * VALUE_PER_HP;
    return (int)((int64_t)worth_against(context, target, end) * (peril + exact) /
                 max(2 * exact, 1));
}

static bool has_line(struct ai_context *context, const struct match *match, struct command move)
{
    return line_find_through(&context->trial, match, &move,
                             trial_mark(match, context->blackboard.target)) <= CLEAR_LINE;
}

/*
 * What a shot at the best cut is worth after a move, with the chance that it misses. A cut that is
 * worth no more than `least` is not aimed at.
 */
static int assault_value(struct ai_context *context, struct command move, int least)
{
    const struct supports *supports = &context->supports;
    const struct cut *best = NULL;
    int most = least;

    for (int i = 0; context->blackboard.searching && i < supports->tried; i++) {
        int value = plans_value_of_cut(context, &supports->cuts[i]);

        if (value > most && supports->cuts[i].radius == CUT_RADIUS) {
            most = value;
            best = &supports->cuts[i];
        }
    }
    return best ? most / PERCENT *
                      undermine_aim(context, context->match, &move, best,
                                    context_error_of(context, &move))
                : 0;
}

/*
 * How many more turns of going on the same way a tank needs, after a move, before it has a line of
 * fire to the target. Gives ERRAND_TURNS if it needs that many or more.
 */
static int turns_to_a_line(struct ai_context *context, const struct move *move)
{
    struct match *later = &context->after;
    struct tank *tank = &later->tanks[context->slot];
    int way = sign(move->end.x - context_tank(context)->at.x);

    trial_copy(&context->trial, later, context->match);
    tank->at = move->end;
    for (int turns = 1; way && turns < ERRAND_TURNS; turns++) {
        if (!moves_find_furthest(later, context->slot, way, &tank->at))
            break;
        if (has_line(context, later, (struct command){0}))
            return turns;
    }
    return ERRAND_TURNS;
}

/*
 * The better of a shot at the target and one at a support, after a move. A move that leaves no line
 * to either costs half a shot for each turn that it would take to find one, unless a task leads
 * there.
 */
static int own_shot_value(struct ai_context *context, const struct move *move)
{
    const struct match *match = context->match;
    int target = context->blackboard.target;
    bool has_task = context->blackboard.task.kind != TASK_NONE;
    int worth = shot_worth(
        context, context->slot,
        ranging_roughness(match, context->slot, move->end, target, match->tanks[target].at));

    if (!has_line(context, match, move->command))
        worth = has_task ? 0 : -worth * turns_to_a_line(context, move) / 2;

    int assault = assault_value(context, move->command, max(worth, 0));
    return assault > 0 ? max(worth, assault) : worth;
}

/* The most harm that one support would do at the end of any of the moves. */
static int greatest_peril(const struct ai_context *context, int support)
{
    int most = 0;

    for (int i = 0; i < context->moves.count; i++) {
        struct peril peril = supports_peril(&context->supports, context->match, support,
                                            context->slot, context->moves.list[i].end);

        most = max(most, peril_harm(&peril));
    }
    return most;
}

/* Makes context->after the match as it is, but on the target's turn. */
static struct match *on_targets_turn(struct ai_context *context)
{
    trial_copy(&context->trial, &context->after, context->match);
    context->after.active = context->blackboard.target;
    return &context->after;
}

/* If a support threatens any of the moves, notes the target's best line of fire to it. */
static void note_danger(struct ai_context *context, int support)
{
    const struct supports *supports = &context->supports;
    struct blackboard *blackboard = &context->blackboard;
    struct assault best = {0};
    int tries = 0;

    if (blackboard->assault_count == MAX_ASSAULTS || greatest_peril(context, support) == 0)
        return;

    const struct match *turn = on_targets_turn(context);
    for (int i = 0; i < supports->tried && tries < LINES_PER_SUPPORT; i++) {
        struct assault assault = {.cut = &supports->cuts[i]};

        if (assault.cut->support != support)
            continue;
        assault.chance = undermine_aim(context, turn, &assault.command, assault.cut,
                                       context_error(context, RANGING_ROUGH / 2));
        if (tries++ == 0 || assault.chance > best.chance)
            best = assault;
    }
    blackboard->assaults[blackboard->assault_count++] = best;
}

/* What the target's next shot at a support is worth against a tank at `end`, if they aim as well as
 * this player would. */
static int danger_of_supports(struct ai_context *context, struct point end)
{
    const struct match *match = context->match;
    const struct blackboard *blackboard = &context->blackboard;
    const struct match *turn = on_targets_turn(context);
    struct aim_error error = context_error(
        context, ranging_roughness(match, blackboard->target, match->tanks[blackboard->target].at,
                                   context->slot, end));
    int most = 0;

    for (int i = 0; i < blackboard->assault_count; i++) {
        const struct assault *assault = &blackboard->assaults[i];
        struct peril peril =
            supports_peril(&context->supports, match, assault->cut->support, context->slot, end);
        int harm = peril_harm(&peril) * VALUE_PER_HP, chance = 0;

        if (supports_is_alight(&context->supports, assault->cut->support))
            chance = PERCENT;
        else if (harm > most && assault->chance > 0)
            chance = undermine_chance(context, turn, &assault->command, assault->cut, error);
        most = max(most, harm * max(chance, LEAST_CHANCE) / PERCENT);
    }
    return most;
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

/*
 * The crates that a move gains, in percent of one: each that it picks up, and part of one near by.
 */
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

/* What a shot at a tank at `end` gains by cutting a support beside it, as a near miss may. */
static int danger_of_neighbours(const struct ai_context *context, struct point end)
{
    const struct supports *supports = &context->supports;
    uint64_t seen = 0;
    int most = 0;

    for (const struct cut *cut = supports->cuts; cut < supports->cuts + supports->tried; cut++) {
        struct point at = {cut->at.x * CELL_UNITS, cut->at.y * CELL_UNITS};

        if (cut->support == NO_SUPPORT || cut->radius != CUT_RADIUS || seen >> cut->support & 1 ||
            cells_between(at, end) > NEIGHBOUR_CELLS)
            continue;

        struct peril peril =
            supports_peril(supports, context->match, cut->support, context->slot, end);
        seen |= UINT64_C(1) << cut->support;
        most = max(most, peril_harm(&peril));
    }
    return most * VALUE_PER_HP * NEIGHBOUR_CHANCE / PERCENT;
}

/* The target will fire the better of two shots. The other counts a little, as estimates can be
 * wrong. */
static int danger_of_target(struct ai_context *context, const struct call *call, struct point end)
{
    enum { LESSER_PERCENT = 30 };
    int direct = call_arg(call, "answers")
                     ? tried_worth_against(context, end)
                     : worth_against(context, context->blackboard.target, end);
    int indirect = danger_of_supports(context, end);

    if (context->blackboard.searching)
        direct += danger_of_neighbours(context, end);

    return max(direct, indirect) + min(direct, indirect) * LESSER_PERCENT / PERCENT;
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
            danger += slot == context->blackboard.target
                          ? danger_of_target(context, call, move->end)
                          : worth_against(context, slot, move->end);
    return value + task_value(context, move->end) + own_shot_value(context, move) -
           danger * call_arg(call, "evade") / PERCENT +
           crate_share(match, move) * call_arg(call, "crates") +
           (from.y - move->end.y) / CELL_UNITS * call_arg(call, "height") +
           (abs(target.x - from.x) - abs(target.x - move->end.x)) / CELL_UNITS *
               call_arg(call, "closer");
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

static void list_moves(struct ai_context *context)
{
    struct moves *moves = &context->moves;

    moves_list(context->match, context->slot, moves);
    if (context->blackboard.task.kind != TASK_NONE)
        moves_add(context->match, context->slot, moves, context->blackboard.move);
    context->blackboard.assault_count = 0;
}

/* It searches for supports, and then the cursor counts through them and on through the moves. */
static enum node_status reposition(struct ai_context *context, struct call *call)
{
    struct moves *moves = &context->moves;
    int effort = call_arg(call, "dams") * SEARCH_EFFORT;

    if (call->step == 0)
        list_moves(context);
    if (moves->count == 1)
        return take_best_move(context, call);
    if (undermine_search(context, effort))
        return RUNNING;

    int supports = effort > 0 ? context->supports.count : 0, index = call->cursor++;
    if (index >= supports + moves->count)
        return take_best_move(context, call);
    if (index < supports)
        note_danger(context, index);
    else
        moves->list[index - supports].value =
            value_of_move(context, call, &moves->list[index - supports]);
    return RUNNING;
}

const struct leaf position_leaves[] = {
    {"reposition", N_("Weighs drives and jumps, and takes the best."), NODE_ACTION, TREE_TURN,
     reposition,
     .params = {NUMBER_PARAM("evade", 100, 0, 1000), NUMBER_PARAM("crates", 15, 0, 100),
                NUMBER_PARAM("height", 0, -100, 100), NUMBER_PARAM("closer", 0, -100, 100),
                NUMBER_PARAM("answers", 0, 0, 1), NUMBER_PARAM("dams", 0, 0, 2)}},
    {0},
};
