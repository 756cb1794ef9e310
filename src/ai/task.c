#include "ai/task.h"

#include "ai/line.h"
#include "ai/mode_ai.h"
#include "ai/weapon_probe.h"
#include "base/arith.h"
#include "base/translate.h"
#include "sim/field/flag.h"
#include "sim/tanks/tank.h"

enum {
    VALUE_PER_CELL = 30,
    VALUE_INSIDE = 1800,

    VALUE_OF_CROWDING = 1200,
    CROWDED_CELLS = 40,
    SHELLING_RANGE = 240,
    STUCK_CELLS = 12,
    STUCK_FACTOR = 5, /* multiplies the worth of progress once only a fall would make any */
    SAFE_FROM_BLAST = 56,
};

/* Ground that lies on the flag has to be shelled off it, so that is done from a distance too. */
static int cells_to_go(const struct ai_context *context, struct point from)
{
    const struct task *task = &context->blackboard.task;
    const struct flag *flag = &context->match->flags[task->flag];

    return max(cells_between(from, flag->at) -
                   (task->kind == TASK_SHELL
                        ? SHELLING_RANGE
                        : flag->radius + (task->obstructed ? SAFE_FROM_BLAST : 0)),
               0);
}

/* One shell harms all who stand together. */
static int cost_of_crowding(const struct ai_context *context, struct point end)
{
    const struct match *match = context->match;
    int cost = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (slot != context->slot && match->tanks[slot].alive &&
            match_allied(match, context->slot, slot))
            cost += max(CROWDED_CELLS - cells_between(end, match->tanks[slot].at), 0) *
                    VALUE_OF_CROWDING / CROWDED_CELLS;
    return cost;
}

int task_value(const struct ai_context *context, struct point end)
{
    const struct mode_ai *ai = mode_ai(context->match->setup.mode);
    int danger = ai->danger ? ai->danger(context->match, end) : 0;

    if (context->blackboard.task.kind == TASK_NONE)
        return -danger;
    danger += cost_of_crowding(context, end);

    int cells = cells_to_go(context, end);

    return (cells > 0 ? -cells * VALUE_PER_CELL : VALUE_INSIDE) *
               (context->blackboard.stuck ? STUCK_FACTOR : 1) -
           danger;
}

bool task_has_stalled(const struct ai_context *context)
{
    return context->blackboard.task.kind != TASK_NONE &&
           (context->blackboard.stuck || cells_to_go(context, context_tank(context)->at) == 0);
}

bool task_is_deserted(const struct ai_context *context, struct point end)
{
    return cells_to_go(context, context_tank(context)->at) == 0 && cells_to_go(context, end) > 0;
}

static int value_of_move(const struct ai_context *context, const struct move *move)
{
    return task_value(context, move->end) - move->harm * VALUE_PER_HP;
}

static const struct move *best_move(const struct ai_context *context)
{
    const struct moves *moves = &context->moves;
    const struct move *best = moves->list;

    for (const struct move *move = best + 1; move < moves->list + moves->count; move++)
        if (value_of_move(context, move) > value_of_move(context, best))
            best = move;
    return best;
}

/* Shells a place in the ground, from the nearest spot that is clear of the blast. */
static bool dig(struct ai_context *context, struct point mark)
{
    const struct moves *moves = &context->moves;
    const struct move *best = NULL;

    for (const struct move *move = moves->list; move < moves->list + moves->count; move++)
        if (move->harm == 0 && cells_between(move->end, mark) >= SAFE_FROM_BLAST &&
            (!best || cells_between(move->end, mark) < cells_between(best->end, mark)))
            best = move;
    if (!best)
        return false;
    struct command command = best->command;

    line_find_through(&context->trial, context->match, &command, mark);
    context_fire(context, command);
    return true;
}

/* The first ground ahead at a little above the height of its hull, if that is near. */
static bool find_wall(const struct ai_context *context, struct point from, int way,
                      struct point *wall)
{
    enum { HEIGHT = 16, REACH = 20 };

    for (int cells = 0; cells <= REACH; cells++) {
        *wall = (struct point){from.x + way * cells * CELL_UNITS, from.y - HEIGHT * CELL_UNITS};
        enum material material =
            ground_at(&context->match->ground, wall->x / CELL_UNITS, wall->y / CELL_UNITS);

        if (material != EMPTY)
            return material != BEDROCK;
    }
    return false;
}

/* Returns whether there is an enemy at the flag, who is then the target. */
static bool target_intruder(struct ai_context *context, const struct flag *flag)
{
    int least = flag->radius + AT_THE_FLAG;
    bool found = false;

    for (int slot = 0; slot < context->match->setup.player_count; slot++) {
        int distance = cells_between(context->match->tanks[slot].at, flag->at);

        if (context_is_opponent(context, slot) && distance < least) {
            least = distance;
            context->blackboard.target = slot;
            found = true;
        }
    }
    return found;
}

/* Returns whether it has decided to dig. */
static bool head_for(struct ai_context *context, const struct flag *flag)
{
    struct point at = context_tank(context)->at, wall;
    int x = flag->at.x / CELL_UNITS, y = flag->at.y / CELL_UNITS - FLAG_HEIGHT;

    moves_list(context->match, context->slot, &context->moves);
    moves_add_run_ups(context->match, context->slot, flag->at.x < at.x ? -1 : 1, &context->moves);

    const struct move *move = best_move(context);
    int enough = max(cells_to_go(context, at) - STUCK_CELLS, 0);

    context->blackboard.stuck = cells_to_go(context, move->end) > enough;
    move = best_move(context);
    context->blackboard.move = move->command;
    if (context_tank(context)->buried || target_intruder(context, flag))
        return false;
    if (context->blackboard.task.obstructed && ground_filled(&context->match->ground, x, y) &&
        cells_to_go(context, move->end) < SHELLING_RANGE)
        return dig(context, (struct point){flag->at.x, (spot_row(&context->match->ground,
                                                                 (struct spot){x, y})) *
                                                           CELL_UNITS});
    return cells_to_go(context, move->end) > enough && context->moves.count > 1 &&
           find_wall(context, move->end, sign(flag->at.x - at.x), &wall) && dig(context, wall);
}

const char *task_begin(struct ai_context *context)
{
    static const char *const words[] = {N_("no task"), N_("task: take a point"),
                                        N_("task: hold a point"), N_("task: shell a point")};
    struct blackboard *blackboard = &context->blackboard;

    if (blackboard->task.kind != TASK_NONE &&
        head_for(context, &context->match->flags[blackboard->task.flag]))
        return _("digs, for its task");
    if (!context_is_opponent(context, blackboard->target)) {
        blackboard->move.hold = true;
        context_fire(context, blackboard->move);
    }
    return _(words[blackboard->task.kind]);
}
