/* Foresight: plans are played through the real settling, and valued by what comes of them. */
#include "ai/plans.h"
#include "ai/threat.h"

#include "sim/arith.h"

#include <limits.h>
#include <stddef.h>

enum {
    SAME_SPOT = 4 * CELL_UNITS,
    SPOTS_PER_MISS = 4,          /* far from the target, spots must lie farther apart to differ */
    BOREDOM = 12 * VALUE_PER_HP, /* with a weapon, for each of its plans that has been foreseen */
};

static bool is_alike(const struct plan *a, const struct plan *b, struct point mark)
{
    return a->command.weapon == b->command.weapon && a->command.drive == b->command.drive &&
           lab_distance(a->landing, b->landing) <=
               max(SAME_SPOT, lab_distance(a->landing, mark) / SPOTS_PER_MISS);
}

/* A flight says little of weapons that work by collapse, so each is tried before any is judged. */
static int promise_of(const struct board *board, int weapon)
{
    int best = INT_MIN, tried = 0;

    for (int i = 0; i < board->plan_count; i++) {
        if (board->plans[i].foreseen && board->plans[i].command.weapon == weapon) {
            best = max(best, board->plans[i].value);
            tried++;
        }
    }
    return tried ? best - BOREDOM * tried : INT_MAX;
}

/* Of the most promising weapon's plans that would show something new, the best. */
static struct plan *next_plan(struct thought *thought)
{
    struct board *board = &thought->board;
    struct plan *next = NULL;
    int promises[MAX_WEAPONS];

    for (int weapon = 0; weapon < thought->match->setup.rules->weapon_count; weapon++)
        promises[weapon] = promise_of(board, weapon);
    for (struct plan *plan = board->plans; plan < board->plans + board->plan_count; plan++) {
        if (plan->foreseen || plan->redundant)
            continue;

        int own = promises[plan->command.weapon];
        int rival = next ? promises[next->command.weapon] : own;
        if (!next || own > rival || (own == rival && plan->value > next->value))
            next = plan;
    }
    return next;
}

static void mark_foreseen(struct thought *thought, struct plan *plan)
{
    struct board *board = &thought->board;
    struct point mark = lab_mark(thought->match, board->target);

    plan->foreseen = true;
    for (int i = 0; i < board->plan_count; i++)
        board->plans[i].redundant |= is_alike(&board->plans[i], plan, mark);
}

static void keep_foreseen(struct board *board)
{
    int kept = 0;

    for (int i = 0; i < board->plan_count; i++)
        if (board->plans[i].foreseen)
            board->plans[kept++] = board->plans[i];
    board->plan_count = kept;
}

static bool has_effort_left(const struct call *call)
{
    return call->work < call_arg(call, "effort") * WORK_PER_MS;
}

static void start_rehearsal(struct thought *thought, struct command command)
{
    command.use = thought->board.use;
    lab_copy(&thought->lab, &thought->after, thought->match);
    rehearsal_begin(&thought->lab, &thought->after, &command);
}

/* A settling that outlasts the effort is judged as it stands. */
static bool go_on_rehearsing(struct thought *thought, const struct call *call)
{
    return rehearsal_advance(&thought->lab, &thought->after,
                             has_effort_left(call) ? SETTLE_MAX_STEPS : 0);
}

/* The plan as the rehearsal that has just ended shows it, less what the target could then do. */
static struct plan as_rehearsed(struct thought *thought, struct plan plan)
{
    struct outcome outcome;

    rehearsal_outcome(&thought->lab, &thought->after, &outcome);
    plan_by_outcome(thought, &plan, &outcome);
    if (thought->board.tastes[TASTE_REPLY] > 0)
        plan.value -=
            thought->board.tastes[TASTE_REPLY] * threat_to_self(thought, &thought->after, 0);
    return plan;
}

/*
 * The plan may have been weighed against the aiming error. What that cost it, it still costs; and
 * what a flight did not show counts for as often as the shot comes down where it was meant to.
 */
static void judge(struct thought *thought, struct plan *plan)
{
    struct plan seen = as_rehearsed(thought, *plan);
    int flown = plan_by_flight(thought, &plan->command).value;
    int surprise = seen.value - flown;

    seen.value = plan->value + (surprise > 0 ? surprise / 100 * plan->reliability : surprise);
    *plan = seen;
    mark_foreseen(thought, plan);
}

/* One plan a step; the cursor is the plan whose rehearsal is under way. */
static enum verdict foresee(struct thought *thought, struct call *call)
{
    struct board *board = &thought->board;

    if (call->verdict != BUSY) {
        const struct plan *plan = next_plan(thought);

        if (!plan || call->step == call_arg(call, "plans") || !has_effort_left(call)) {
            keep_foreseen(board);
            return plans_report(thought, call);
        }
        call->cursor = (int)(plan - board->plans);
        start_rehearsal(thought, plan->command);
    }
    if (go_on_rehearsing(thought, call))
        return BUSY;
    judge(thought, &board->plans[call->cursor]);
    return RUNNING;
}

/* Each of the best plans in turn, one sample of the aiming error a step. */
static enum verdict rehearse(struct thought *thought, struct call *call)
{
    struct board *board = &thought->board;
    int samples = call_arg(call, "samples");
    int index = call->step / samples, sample = call->step % samples;

    if (call->verdict == UNASKED)
        plans_keep_best(board, call_arg(call, "plans"));
    if (call->verdict != BUSY) {
        if (index >= min(board->plan_count, call_arg(call, "plans")) || !has_effort_left(call)) {
            board->plan_count = min(board->plan_count, max(index, 1));
            return plans_report(thought, call);
        }
        start_rehearsal(thought,
                        thought_misfire(thought, board->plans[index].command, sample, samples));
    }
    if (go_on_rehearsing(thought, call))
        return BUSY;

    struct plan seen = as_rehearsed(thought, board->plans[index]);
    plan_blend(&board->plans[index], &seen, sample);
    return RUNNING;
}

#define EFFORT_PARAM NUMBER_PARAM("effort", 100, 1, 1500)

const struct leaf foresight_leaves[] = {
    {"foresee", NODE_ACTION, TREE_TURN, foresee, {NUMBER_PARAM("plans", 40, 1, 200), EFFORT_PARAM}},
    {"rehearse", NODE_ACTION, TREE_TURN, rehearse,
     .params = {NUMBER_PARAM("plans", 4, 1, 32), NUMBER_PARAM("samples", 3, 1, 34), EFFORT_PARAM}},
    {0},
};
