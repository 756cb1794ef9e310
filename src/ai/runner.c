/* The interpreter. One pass from the root gives one leaf one step; a tick makes many passes. */
#include "ai/runner.h"

#include "ai/mode_ai.h"
#include "ai/plans.h"
#include "ai/task.h"
#include "base/hash.h"
#include "base/translate.h"
#include "sim/tanks/promotion.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_PER_TICK = 2 * WORK_PER_MS,
    WORK_PER_DECISION = 2000 * WORK_PER_MS, /* no tree, and no mod, can keep a match waiting */
    WORK_PER_PASS = 1,
    FALLBACK_ELEVATION = 600,
    PROMOTION_SALT = 0x9407,
};

struct reason {
    int depth;
    char text[2 * TITLE_SIZE + NOTE_SIZE];
};

struct runner {
    struct ai_context context;
    int root;
    bool briefed;           /* the mode and the task have had their say */
    bool stepping, stepped; /* runner_step() is driving, and its step has ended a leaf */
    int64_t thinking;       /* the work of this decision, without the probing of weapons */
    struct call calls[MAX_NODES];
    int reason_count;
    struct reason reasons[MAX_NODES + 2];
};

static enum node_status pass(struct runner *runner, int index);

static bool is_settled(enum node_status status)
{
    return status == SUCCEEDED || status == FAILED;
}

static int next_sibling(const struct runner *runner, int index)
{
    return runner->context.tree->nodes[index].end;
}

/* Runs the children in order, for as long as each ends with `go_on`. */
static enum node_status pass_in_order(struct runner *runner, int index, enum node_status go_on)
{
    for (int child = index + 1; child < next_sibling(runner, index);
         child = next_sibling(runner, child)) {
        enum node_status status = pass(runner, child);

        if (status != go_on || runner->context.blackboard.decided)
            return status;
    }
    return go_on;
}

/* Draws by weight from the children that have not been tried. NO_NODE if none is left. */
static int draw_child(struct runner *runner, int index)
{
    const struct node *nodes = runner->context.tree->nodes;
    int total = 0;

    for (int child = index + 1; child < nodes[index].end; child = nodes[child].end)
        total += runner->calls[child].status == UNASKED ? nodes[child].weight : 0;
    if (total == 0)
        return NO_NODE;

    int draw = context_draw(&runner->context, &runner->calls[index], total);
    for (int child = index + 1;; child = nodes[child].end)
        if (runner->calls[child].status == UNASKED && (draw -= nodes[child].weight) < 0)
            return child;
}

static enum node_status pass_weighted(struct runner *runner, int index)
{
    int *child = &runner->calls[index].cursor;

    for (;;) {
        if (*child == 0 || runner->calls[*child].status == FAILED)
            *child = draw_child(runner, index);
        if (*child == NO_NODE)
            return FAILED;

        enum node_status status = pass(runner, *child);
        if (status != FAILED)
            return status;
    }
}

/* The children take steps in turn, until enough have succeeded or too many have failed. */
static enum node_status pass_parallel(struct runner *runner, int index)
{
    const struct node *node = runner->calls[index].node;
    int *turn = &runner->calls[index].cursor;
    int succeeded = 0, hopeful = 0;

    if (*turn == 0 || *turn == node->end)
        *turn = index + 1;
    if (pass(runner, *turn) == BUSY)
        return BUSY;
    *turn = next_sibling(runner, *turn);

    for (int child = index + 1; child < node->end; child = next_sibling(runner, child)) {
        succeeded += runner->calls[child].status == SUCCEEDED;
        hopeful += runner->calls[child].status != FAILED;
    }
    if (succeeded >= node->need || runner->context.blackboard.decided)
        return SUCCEEDED;
    return hopeful < node->need ? FAILED : RUNNING;
}

static enum node_status pass_leaf(struct ai_context *context, struct call *call)
{
    int64_t before = context->trial.work;
    enum node_status status = call->node->leaf->run(context, call);

    call->step += status == RUNNING;
    call->work += (int)(context->trial.work - before);
    return status;
}

static enum node_status pass_by_kind(struct runner *runner, int index)
{
    struct call *call = &runner->calls[index];
    enum node_status status;

    switch (call->node->kind) {
    case NODE_SEQUENCE:
    case NODE_IF:
        return pass_in_order(runner, index, SUCCEEDED);
    case NODE_SELECTOR:
        return pass_in_order(runner, index, FAILED);
    case NODE_WEIGHTED:
        return pass_weighted(runner, index);
    case NODE_PARALLEL:
        return pass_parallel(runner, index);
    case NODE_NOT:
        status = pass(runner, index + 1);
        if (!is_settled(status) || runner->context.blackboard.decided)
            return status;
        return status_of(status == FAILED);
    case NODE_TRY:
        status = pass(runner, index + 1);
        return is_settled(status) ? SUCCEEDED : status;
    default:
        status = pass_leaf(&runner->context, call);
        runner->stepped = is_settled(status);
        return status;
    }
}

/* A node that has succeeded or failed keeps its status for the rest of the decision. */
static enum node_status pass(struct runner *runner, int index)
{
    struct call *call = &runner->calls[index];

    if (is_settled(call->status))
        return call->status;
    if (runner->stepping && runner->stepped)
        return BUSY; /* the node must still find itself unasked when its step comes */
    call->status = pass_by_kind(runner, index);
    return call->status;
}

static void add_reason(struct runner *runner, int depth, const char *const words[])
{
    struct reason *reason = &runner->reasons[runner->reason_count++];
    size_t used = 0;

    reason->depth = depth;
    for (; *words; words++) {
        memcpy(reason->text + used, *words, strlen(*words) + 1);
        used += strlen(*words);
    }
}

/* Lists the nodes that ended with `wanted`: those that succeeded, or under a "not", failed. */
static void explain(struct runner *runner, int index, int depth, enum node_status wanted)
{
    const struct call *call = &runner->calls[index];
    const struct node *node = call->node;
    const char *name = node->leaf ? node->leaf->name : node_keys[node->kind];
    bool inverts = node->kind == NODE_NOT && runner->calls[index + 1].status != wanted;

    if (call->status != wanted)
        return;
    if (node->kind == NODE_TRY && !*node->label) {
        explain(runner, index + 1, depth, wanted);
        return;
    }
    add_reason(runner, depth,
               (const char *const[]){node->label, *node->label ? " (" : "", name,
                                     *node->label ? ")" : "", *call->note ? ": " : "", call->note,
                                     NULL});
    for (int child = index + 1; child < node->end; child = next_sibling(runner, child))
        explain(runner, child, depth + 1, inverts ? status_of(wanted == FAILED) : wanted);
}

static bool is_promoting(const struct ai_context *context)
{
    return context->match->phase == PHASE_ROUND && promotion_due(context->match, context->slot);
}

/* What is done for a tree that comes to no decision. */
static void fall_back(struct ai_context *context)
{
    const struct match *match = context->match;
    const struct plan *plan = plans_best(&context->blackboard);
    struct command command = context->blackboard.move;

    if (is_promoting(context)) {
        const struct offer *offer = promotion_due(match, context->slot);
        uint32_t draw = chance(context->seed, match->turn, context->slot, PROMOTION_SALT);

        context_decide(context,
                       (struct record){.kind = &promote_record,
                                       .what = offer->upgrades[draw % (uint32_t)offer->count]});
        return;
    }
    if (match->phase != PHASE_ROUND) {
        context_decide(context, (struct record){.kind = &leave_record});
        return;
    }
    if (plan) {
        command = plan->command;
    } else {
        struct point mark = trial_mark(match, context->blackboard.target);

        command.angle = trial_angle(match, context_tank(context)->at, mark, FALLBACK_ELEVATION);
        trial_solve(&context->trial, match, &command, mark);
    }
    context_fire(context, command);
}

/* Gives the mode, and then the task, their say before the tree. Either may decide. */
static void brief(struct runner *runner)
{
    struct ai_context *context = &runner->context;
    const struct mode *mode = context->match->setup.mode;
    const char *done = mode_ai(mode)->decide ? mode_ai(mode)->decide(context) : NULL;

    if (!done && context->match->phase == PHASE_ROUND && mode->may_hold_fire)
        done = task_begin(context);
    if (done)
        add_reason(runner, 0, (const char *const[]){done, NULL});
    runner->briefed = true;
}

static void think(struct runner *runner)
{
    struct ai_context *context = &runner->context;
    int64_t before = context->trial.work;

    if (!runner->briefed && !is_promoting(context)) {
        brief(runner);
        if (context->blackboard.decided)
            return;
    }
    bool over = runner->root == NO_NODE || is_settled(pass(runner, runner->root));

    context->trial.work += WORK_PER_PASS;
    runner->thinking += context->trial.work - before;
    if (!over && runner->thinking < WORK_PER_DECISION)
        return;
    if (runner->root != NO_NODE)
        explain(runner, runner->root, 0, SUCCEEDED);
    if (!context->blackboard.decided) {
        const char *why = over ? _("the tree decided nothing") : _("the tree took too long");

        add_reason(runner, 0, (const char *const[]){why, NULL});
        fall_back(context);
    }
}

struct runner *runner_new(void)
{
    struct runner *runner = calloc(1, sizeof *runner);

    if (!runner)
        abort();
    return runner;
}

void runner_free(struct runner *runner)
{
    free(runner);
}

void runner_begin(struct runner *runner, const struct tree *tree, const struct match *match,
                  int slot)
{
    struct ai_context *context = &runner->context;

    context->tree = tree;
    context_begin(context, match, slot);
    runner->root = match->phase == PHASE_ROUND ? tree->turn_root : tree->shop_root;
    if (is_promoting(context))
        runner->root = tree->promotion_root;
    runner->thinking = 0;
    runner->stepping = runner->briefed = false;
    runner->reason_count = 0;
    for (int i = 0; i < tree->node_count; i++)
        runner->calls[i] = (struct call){.node = &tree->nodes[i]};
}

void runner_command(struct runner *runner, const struct tree *tree, const struct match *match,
                    int slot, unsigned computers, struct task tasks[MAX_PLAYERS])
{
    struct blackboard *blackboard = &runner->context.blackboard;

    runner_begin(runner, tree->commander ? tree->commander : tree, match, slot);
    for (int other = 0; other < match->setup.player_count; other++)
        blackboard->free_tanks |= (unsigned)(computers >> other & 1 && match->tanks[other].alive &&
                                             match_allied(match, slot, other))
                                  << other;
    while (tree->commander && !is_settled(pass(runner, tree->commander->turn_root)))
        continue;
    memcpy(tasks, blackboard->tasks, sizeof blackboard->tasks);
}

void runner_give_task(struct runner *runner, struct task task)
{
    runner->context.blackboard.task = task;
}

static void work(struct runner *runner)
{
    struct ai_context *context = &runner->context;

    if (!weapon_probe_advance(&context->profiles, &context->trial, context->match->setup.rules,
                              &context->after, &context->reply))
        think(runner);
}

bool runner_tick(struct runner *runner, struct record *decision)
{
    struct ai_context *context = &runner->context;
    int64_t until = context->trial.work + WORK_PER_TICK;

    while (!context->blackboard.decided && context->trial.work < until)
        work(runner);
    if (context->blackboard.decided)
        *decision = context->blackboard.decision;
    return context->blackboard.decided;
}

void runner_step(struct runner *runner)
{
    runner->stepping = true;
    runner->stepped = false;
    while (!runner->context.blackboard.decided && !runner->stepped)
        work(runner);
}

const struct call *runner_call(const struct runner *runner, int node)
{
    return &runner->calls[node];
}

const struct blackboard *runner_blackboard(const struct runner *runner)
{
    return &runner->context.blackboard;
}

const char *runner_reason(const struct runner *runner, int index, int *depth)
{
    if (index < 0 || index >= runner->reason_count)
        return NULL;
    *depth = runner->reasons[index].depth;
    return runner->reasons[index].text;
}
