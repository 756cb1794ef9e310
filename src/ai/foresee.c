/* Foresight: plans are played through the real settling, and valued by what comes of them. */
#include "ai/plans.h"
#include "ai/threat.h"

#include "sim/arith.h"

#include <stddef.h>

enum { SAME_SPOT = 5 * CELL_UNITS };

static bool is_alike(const struct plan *a, const struct plan *b)
{
    return a->command.weapon == b->command.weapon && a->command.drive == b->command.drive &&
           lab_distance(a->landing, b->landing) <= SAME_SPOT;
}

/*
 * The best plan not yet foreseen, leaving out those that would show nothing new. Weapons take
 * turns, because a flight says little of the ones that work by collapse.
 */
static struct plan *next_plan(struct board *board)
{
    struct plan *next = NULL;
    int fewest = MAX_PLANS;

    for (int i = 0; i < board->plan_count; i++) {
        struct plan *plan = &board->plans[i];
        bool fresh = !plan->foreseen;
        int tried = 0;

        for (int j = 0; fresh && j < board->plan_count; j++) {
            if (board->plans[j].foreseen) {
                tried += board->plans[j].command.weapon == plan->command.weapon;
                fresh = !is_alike(plan, &board->plans[j]);
            }
        }
        if (fresh && (!next || tried < fewest || (tried == fewest && plan->value > next->value))) {
            next = plan;
            fewest = tried;
        }
    }
    return next;
}

/* What was foreseen counts for as often as the shot comes down where it was meant to. */
static void judge(struct thought *thought, const struct call *call, struct plan *plan)
{
    int flown = plan->value, reply = call_arg(call, "reply");
    struct outcome outcome;

    rehearsal_outcome(&thought->lab, &outcome);
    plan_by_outcome(thought, plan, &outcome);
    plan->value = plan->value / 100 * plan->reliability + flown / 100 * (100 - plan->reliability);
    if (reply > 0)
        plan->value -= reply * threat_to_self(thought, &thought->after, 0);
    plan->foreseen = true;
}

static void keep_foreseen(struct board *board)
{
    int kept = 0;

    for (int i = 0; i < board->plan_count; i++)
        if (board->plans[i].foreseen)
            board->plans[kept++] = board->plans[i];
    board->plan_count = kept;
}

/* One plan a step; the cursor is the plan whose rehearsal is under way. */
static enum verdict foresee(struct thought *thought, struct call *call)
{
    struct board *board = &thought->board;
    struct lab *lab = &thought->lab;
    int effort = call_arg(call, "effort") * WORK_PER_MS;

    if (call->verdict != BUSY) {
        struct plan *plan = next_plan(board);

        if (!plan || call->step == call_arg(call, "plans") || call->work >= effort) {
            keep_foreseen(board);
            return plans_report(thought, call);
        }

        struct command command = plan->command;
        command.use = board->use;
        call->cursor = (int)(plan - board->plans);
        lab_copy(lab, &thought->after, thought->match);
        rehearsal_begin(lab, &thought->after, &command);
    }
    if (rehearsal_advance(lab, &thought->after, call->work < effort ? call_arg(call, "steps") : 0))
        return BUSY;
    judge(thought, call, &board->plans[call->cursor]);
    return RUNNING;
}

const struct leaf foresight_leaves[] = {
    {"foresee", NODE_ACTION, TREE_TURN, foresee,
     .params = {NUMBER_PARAM("plans", 24, 1, 200), NUMBER_PARAM("effort", 200, 1, 1500),
                NUMBER_PARAM("steps", SETTLE_MAX_STEPS, 0, SETTLE_MAX_STEPS),
                NUMBER_PARAM("reply", 0, 0, 200)}},
    {0},
};
