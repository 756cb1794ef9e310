/*
 * Both actions judge a choice by playing the enemy's turn after it on a copy of the match, and by
 * the HP that each side has then lost. The settlings of those trials are cut short.
 */
#include "modes/expedition/sim/battle/leaves.h"

#include "ai/line.h"
#include "ai/plans.h"
#include "ai/task.h"
#include "base/arith.h"
#include "base/translate.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/volley.h"

#include <limits.h>
#include <stdlib.h>

enum { SHOT_STEPS = 400, VOLLEY_STEPS = 160 };

/* What things are worth, in HP of an enemy's. */
enum {
    WORTH_OF_KILL = 14,
    WORTH_OF_WARD = 30,
    WORTH_OF_LIFE = 300,
    WORTH_OF_WIN = 30,
    WORTH_OF_CRATE = 8,
    WORTH_OF_AMMUNITION = 4,
    WORTH_OF_PLAN = 2, /* of the move that the nodes before have chosen */
};

/* What an HP is worth, in hundredths of an enemy's. */
enum { VALUE_OF_CHIEF = 170, VALUE_OF_WARD = 80, VALUE_OF_OWN = 110 };

static bool reads_aims(const struct ai_context *context)
{
    const struct match *match = context->match;

    return match->setup.mode == mode_table[mode_index("expedition")] && battle_of(match)->on_site;
}

static int value_of_loss(const struct match *before, const struct match *after, int slot)
{
    int lost = before->tanks[slot].hp - max(after->tanks[slot].hp, 0);
    int died = !after->tanks[slot].alive * VALUE_PER_HP;

    if (slot == PLAYER)
        return -lost * VALUE_OF_OWN - died * WORTH_OF_LIFE;
    if (battle_is_ward(before, slot))
        return -lost * VALUE_OF_WARD - died * WORTH_OF_WARD;
    return lost * (battle_of(before)->units[slot].chief ? VALUE_OF_CHIEF : VALUE_PER_HP) +
           died * WORTH_OF_KILL;
}

/* What has happened on context->after is worth. A tank that is left in a liquid will lose more. */
static int value_of_trial(const struct ai_context *context)
{
    const struct match *before = context->match, *after = &context->after;
    int value = 0;

    for (int slot = 0; slot < before->setup.player_count; slot++) {
        const struct tank *tank = &after->tanks[slot];

        if (before->tanks[slot].alive)
            value += value_of_loss(before, after, slot);
        if (tank->alive)
            value += clamp(moves_liquid_harm(after, slot, tank->at), 0, tank->hp) * VALUE_PER_HP /
                     (match_allied(after, PLAYER, slot) ? -2 : 2);
    }
    return value;
}

static void begin_volley(struct ai_context *context)
{
    struct command command = volley_foresee(&context->after);

    trial_turn_begin(&context->trial, &context->after, &command);
    turn_cut_short(&context->trial.turn);
}

/* Does a slice of the trial turn. Unlike other trials it does not follow a fire into later turns.
 */
static bool goes_on(struct ai_context *context, int steps)
{
    trial_turn_advance(&context->trial, &context->after, steps);
    return turn_is_in_motion(&context->trial.turn);
}

static void list_moves(struct ai_context *context)
{
    const struct match *match = context->match;

    moves_list(match, PLAYER, &context->moves);
    moves_add(match, PLAYER, &context->moves, context->blackboard.move);
}

/* The next shot at the player will fall where this move ends, and should fall clear of the wards.
 */
static int cost_of_drawing_fire(const struct match *match, struct point end)
{
    enum { CLEAR_CELLS = 28, VALUE_PER_CELL = 25 };
    int cost = 0;

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        if (battle_is_ward(match, slot) && match->tanks[slot].alive)
            cost +=
                max(CLEAR_CELLS - cells_between(end, match->tanks[slot].at), 0) * VALUE_PER_CELL;
    return cost;
}

static int value_of_move(const struct ai_context *context, const struct move *move)
{
    struct point planned = context_move_end(context, &context->blackboard.move);

    return value_of_trial(context) - cost_of_drawing_fire(context->match, move->end) +
           task_value(context, move->end) - move->harm * VALUE_OF_OWN +
           (move->crates ? WORTH_OF_CRATE * VALUE_PER_HP : 0) +
           (move->end.x == planned.x ? WORTH_OF_PLAN * VALUE_PER_HP : 0) -
           abs(move->end.x - context_tank(context)->at.x) / CELL_UNITS;
}

/* Tries one move in each step. */
static enum node_status dodge(struct ai_context *context, struct call *call)
{
    struct moves *moves = &context->moves;
    const struct move *best = moves->list;

    if (!reads_aims(context))
        return FAILED;
    if (call->status == UNASKED)
        list_moves(context);
    if (call->step < moves->count) {
        if (call->status != BUSY) {
            trial_copy(&context->trial, &context->after, context->match);
            context->after.tanks[PLAYER].at = moves->list[call->step].end;
            begin_volley(context);
        }
        if (goes_on(context, VOLLEY_STEPS))
            return BUSY;
        moves->list[call->step].value = value_of_move(context, &moves->list[call->step]);
        return RUNNING;
    }
    for (int i = 1; i < moves->count; i++)
        best = moves->list[i].value > best->value ? &moves->list[i] : best;
    context->blackboard.move = best->command;
    call_say_number(call, _("%d HP better than staying"), in_hp(best->value - moves->list[0].value),
                    "");
    return SUCCEEDED;
}

/* The plain shot at the target that stands up best to the aiming error. */
static struct command find_line(struct ai_context *context)
{
    enum { SAMPLES = 3 };
    static const int elevations[] = {250, 400, 520, 630, 720, 800};
    struct point mark = trial_mark(context->match, context->blackboard.target);
    struct command line = context->blackboard.move, best = line;
    int most = INT_MIN;

    line.weapon = PLAIN_WEAPON;
    for (int i = 0; i < COUNT_OF(elevations); i++) {
        int value = 0;

        line.angle =
            trial_angle(context->match, context_move_end(context, &line), mark, elevations[i]);
        line_solve(&context->trial, context->match, &line, mark);
        for (int sample = 0; sample < SAMPLES; sample++) {
            struct command strayed = context_misfire(context, line, sample, SAMPLES);

            value += plan_by_flight(context, &strayed).value;
        }
        if (value > most) {
            most = value;
            best = line;
        }
    }
    return best;
}

/* Adds two plans against an enemy: with the plain weapon, and with the best other that is armed. */
static void plan_against(struct ai_context *context, int slot)
{
    struct blackboard *blackboard = &context->blackboard;
    int target = blackboard->target;
    struct plan best = {.value = INT_MIN};

    blackboard->target = slot;

    struct command line = find_line(context);
    for (; line.weapon < context->match->setup.rules->weapon_count; line.weapon++) {
        if (!blackboard->weapons.has[line.weapon])
            continue;

        struct plan plan = plan_by_flight(context, &line);
        if (line.weapon == PLAIN_WEAPON)
            plans_add(blackboard, &plan);
        else if (plan.value > best.value)
            best = plan;
    }
    if (best.value > INT_MIN)
        plans_add(blackboard, &best);
    blackboard->target = target;
}

/* Plays a command and the enemy's answer, a slice at a time. Returns true once it has a `value`. */
static bool try_command(struct ai_context *context, const struct call *call, struct command command,
                        int *value)
{
    struct match *after = &context->after;

    if (call->status != BUSY) {
        command.use = context->blackboard.use;
        trial_copy(&context->trial, after, context->match);
        trial_turn_begin(&context->trial, after, &command);
    }
    if (goes_on(context, after->active == PLAYER ? SHOT_STEPS : VOLLEY_STEPS))
        return false;

    struct round_result result =
        after->active == PLAYER ? battle_judge(after) : (struct round_result){.winner = NOBODY};
    if (after->active == PLAYER && result.ending == ENDING_NONE) {
        begin_volley(context);
        return false;
    }
    *value = value_of_trial(context) +
             VALUE_PER_HP * ((result.winner == PLAYER ? WORTH_OF_WIN : 0) -
                             (command.weapon == PLAIN_WEAPON ? 0 : WORTH_OF_AMMUNITION));
    return true;
}

static void keep_best_plans(struct blackboard *blackboard, int each, int count)
{
    plans_keep_best(blackboard, each);
    blackboard->plan_count = min(blackboard->plan_count, count);
}

/*
 * The first steps plan against each slot. The next try each plan as it is aimed, and the cursor
 * holds how many there are. The last try the best of those under the aiming error.
 */
static enum node_status parry(struct ai_context *context, struct call *call)
{
    enum { FINALISTS = 3 };
    struct blackboard *blackboard = &context->blackboard;
    int samples = call_arg(call, "samples"), step = call->step - MAX_PLAYERS, value;

    if (!reads_aims(context))
        return FAILED;
    if (call->step == 0)
        keep_best_plans(blackboard, 1, call_arg(call, "plans"));
    if (step < 0) {
        if (call->step < context->match->setup.player_count &&
            battle_is_enemy(context->match, call->step))
            plan_against(context, call->step);
        call->cursor = blackboard->plan_count;
        return RUNNING;
    }
    if (step < call->cursor) {
        struct plan *plan = &blackboard->plans[step];

        if (!try_command(context, call, plan->command, &plan->value))
            return BUSY;
        plan->risk = 0; /* its value has counted that */
        return RUNNING;
    }
    step -= call->cursor;
    if (step == 0 && call->status != BUSY)
        keep_best_plans(blackboard, FINALISTS, FINALISTS);
    if (step == samples * blackboard->plan_count)
        return plans_report(context, call);

    struct plan *plan = &blackboard->plans[step / samples];
    if (!try_command(context, call,
                     context_misfire(context, plan->command, step % samples, samples), &value))
        return BUSY;
    plan->value += (value - plan->value) / (step % samples + 2);
    return RUNNING;
}

const struct leaf battle_leaves[] = {
    {"dodge", N_("Moves to where the shots that enemies show do least."), NODE_ACTION, TREE_TURN,
     .run = dodge},
    {"parry", N_("Values each shot by what the enemies will then do."), NODE_ACTION, TREE_TURN,
     parry, .params = {NUMBER_PARAM("plans", 4, 0, 32), NUMBER_PARAM("samples", 2, 0, 34)}},
    {0},
};
