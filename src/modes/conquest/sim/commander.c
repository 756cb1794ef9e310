#include "modes/conquest/sim/commander.h"

#include "ai/blackboard.h"
#include "base/arith.h"
#include "base/translate.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"
#include "sim/field/flag.h"
#include "sim/tanks/tank.h"

#include <limits.h>

enum which { WHICH_UNOWNED, WHICH_OWNED, WHICH_THREATENED, WHICH_OCCUPIED };

enum { NEAR_CELLS = 60, GUARD_CELLS = 150, BLOCKED_CELLS = 250, VALUE_CELLS = 60 };

/* The choices of the parameter "task", and the task that each choice gives. */
static const char *const task_names[] = {"take", "hold", "shell", NULL};
static const enum task_kind named_tasks[COUNT_OF(task_names) - 1] = {TASK_TAKE, TASK_HOLD,
                                                                     TASK_SHELL};

static const char *const which_names[] = {"unowned", "owned", "threatened", "occupied", NULL};

static int enemies_near(const struct ai_context *context, const struct flag *flag)
{
    const struct match *match = context->match;
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        count += match->tanks[slot].alive && match_opposed(match, context->slot, slot) &&
                 tank_distance(match->tanks[slot].at, flag->at) <
                     (flag->radius + NEAR_CELLS) * CELL_UNITS;
    return count;
}

static bool is_of_kind(const struct ai_context *context, const struct flag *flag, enum which which)
{
    bool owned = flag->owner == match_side(context->match, context->slot);

    if (which == WHICH_OCCUPIED)
        return !owned && enemies_near(context, flag) > 0;
    return which == WHICH_UNOWNED
               ? !owned
               : owned && (which == WHICH_OWNED || enemies_near(context, flag) > 0);
}

/* Counts the tanks that have been sent to a flag, and the side's people who stand there. */
static int tanks_at(const struct ai_context *context, int flag)
{
    const struct blackboard *blackboard = &context->blackboard;
    const struct match *match = context->match;
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        if (blackboard->tasks[slot].kind != TASK_NONE)
            count += blackboard->tasks[slot].flag == flag;
        else if (!(blackboard->free_tanks >> slot & 1) && match_allied(match, context->slot, slot))
            count += match->tanks[slot].alive &&
                     flag_reaches(&match->flags[flag], match->tanks[slot].at);
    }
    return count;
}

static void give(struct ai_context *context, int slot, enum task_kind kind, int flag)
{
    context->blackboard.tasks[slot] =
        (struct task){kind, flag, conquest_is_obstructed(context->match, flag)};
    context->blackboard.free_tanks &= ~(1u << slot);
}

/* Pairs the free tank and the flag that are nearest. Returns false if there is no such pair. */
static bool assign_one(struct ai_context *context, const struct call *call)
{
    const struct match *match = context->match;
    int least = INT_MAX, chosen = NOBODY, goal = 0;

    for (int i = 0; i < match->flag_count; i++) {
        const struct flag *flag = &match->flags[i];

        if (!conquest_is_open(match, i) ||
            !is_of_kind(context, flag, (enum which)call_arg(call, "points")) ||
            tanks_at(context, i) >= call_arg(call, "tanks"))
            continue;
        for (int slot = 0; slot < match->setup.player_count; slot++) {
            int cells = tank_distance(match->tanks[slot].at, flag->at) / CELL_UNITS;
            int cost = cells + flag->blocked * BLOCKED_CELLS - flag->value * VALUE_CELLS +
                       max(enemies_near(context, flag) - tanks_at(context, i), 0) * GUARD_CELLS;

            if (context->blackboard.free_tanks >> slot & 1 && cells <= call_arg(call, "within") &&
                cost < least) {
                least = cost;
                chosen = slot;
                goal = i;
            }
        }
    }
    if (chosen != NOBODY)
        give(context, chosen, named_tasks[call_arg(call, "task")], goal);
    return chosen != NOBODY;
}

static enum node_status assign(struct ai_context *context, struct call *call)
{
    int given = 0;

    while (given < call_arg(call, "most") && assign_one(context, call))
        given++;
    return status_of(given > 0);
}

static enum node_status obey(struct ai_context *context, struct call *call)
{
    const struct order *order =
        &conquest_of(context->match)->orders[match_side(context->match, context->slot)];

    (void)call;
    for (int slot = 0; slot < MAX_PLAYERS && order->kind != ORDER_NONE; slot++)
        if (context->blackboard.free_tanks >> slot & 1)
            give(context, slot, order->kind == ORDER_ATTACK ? TASK_TAKE : TASK_HOLD, order->flag);
    return status_of(order->kind != ORDER_NONE);
}

static enum node_status is_draining(struct ai_context *context, struct call *call)
{
    (void)call;
    return status_of(conquest_is_played(context->match) &&
                     conquest_drain(context->match, !match_side(context->match, context->slot)) >
                         0);
}

const struct leaf commander_leaves[] = {
    {"assign", N_("Sends the nearest free tanks to points of a kind."), NODE_ACTION, TREE_COMMANDER,
     assign,
     .params = {CHOICE_PARAM("task", 0, task_names),
                CHOICE_PARAM("points", WHICH_UNOWNED, which_names),
                NUMBER_PARAM("tanks", 1, 1, MAX_SIDE_PLAYERS),
                NUMBER_PARAM("most", MAX_SIDE_PLAYERS, 1, MAX_SIDE_PLAYERS),
                NUMBER_PARAM("within", 2 * GRID_WIDTH, 1, 2 * GRID_WIDTH)}},
    {"obey", N_("Sends every free tank where a person has asked."), NODE_ACTION, TREE_COMMANDER,
     .run = obey},
    {"draining", N_("Succeeds if the other side is losing tickets each cycle."), NODE_CONDITION,
     TREE_ANY, .run = is_draining},
    {0},
};
