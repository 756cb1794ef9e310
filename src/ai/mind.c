/* The interpreter. One pass from the root gives one leaf one step; a tick makes many passes. */
#include "ai/mind.h"

#include "ai/plans.h"
#include "sim/arith.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_PER_TICK = 2 * WORK_PER_MS,
    WORK_PER_DECISION = 2000 * WORK_PER_MS, /* no tree, and no mod, can keep a match waiting */
    WORK_PER_PASS = 1,
    FALLBACK_ELEVATION = 600,
};

struct reason {
    int depth;
    char text[2 * TITLE_SIZE + NOTE_SIZE];
};

struct mind {
    struct thought thought;
    int root;
    int64_t thinking; /* the work of this decision, without the proving of weapons */
    struct call calls[MAX_NODES];
    int reason_count;
    struct reason reasons[MAX_NODES + 1];
};

static enum verdict pass(struct mind *mind, int index);

static bool is_settled(enum verdict verdict)
{
    return verdict == SUCCEEDED || verdict == FAILED;
}

static int next_sibling(const struct mind *mind, int index)
{
    return mind->thought.brain->nodes[index].end;
}

/* Runs the children in order, for as long as each ends with `go_on`. */
static enum verdict pass_in_order(struct mind *mind, int index, enum verdict go_on)
{
    for (int child = index + 1; child < next_sibling(mind, index);
         child = next_sibling(mind, child)) {
        enum verdict verdict = pass(mind, child);

        if (verdict != go_on || mind->thought.board.decided)
            return verdict;
    }
    return go_on;
}

/* Draws by weight from the children that have not been tried. NO_NODE if none is left. */
static int draw_child(struct mind *mind, int index)
{
    const struct node *nodes = mind->thought.brain->nodes;
    int total = 0;

    for (int child = index + 1; child < nodes[index].end; child = nodes[child].end)
        total += mind->calls[child].verdict == UNASKED ? nodes[child].weight : 0;
    if (total == 0)
        return NO_NODE;

    int ticket = thought_draw(&mind->thought, &mind->calls[index], total);
    for (int child = index + 1;; child = nodes[child].end)
        if (mind->calls[child].verdict == UNASKED && (ticket -= nodes[child].weight) < 0)
            return child;
}

static enum verdict pass_weighted(struct mind *mind, int index)
{
    int *child = &mind->calls[index].cursor;

    for (;;) {
        if (*child == 0 || mind->calls[*child].verdict == FAILED)
            *child = draw_child(mind, index);
        if (*child == NO_NODE)
            return FAILED;

        enum verdict verdict = pass(mind, *child);
        if (verdict != FAILED)
            return verdict;
    }
}

/* The children take steps in turn, until enough have succeeded or too many have failed. */
static enum verdict pass_parallel(struct mind *mind, int index)
{
    const struct node *node = mind->calls[index].node;
    int *turn = &mind->calls[index].cursor;
    int succeeded = 0, hopeful = 0;

    if (*turn == 0 || *turn == node->end)
        *turn = index + 1;
    if (pass(mind, *turn) == BUSY)
        return BUSY;
    *turn = next_sibling(mind, *turn);

    for (int child = index + 1; child < node->end; child = next_sibling(mind, child)) {
        succeeded += mind->calls[child].verdict == SUCCEEDED;
        hopeful += mind->calls[child].verdict != FAILED;
    }
    if (succeeded >= node->need || mind->thought.board.decided)
        return SUCCEEDED;
    return hopeful < node->need ? FAILED : RUNNING;
}

static enum verdict pass_leaf(struct thought *thought, struct call *call)
{
    int64_t before = thought->lab.work;
    enum verdict verdict = call->node->leaf->run(thought, call);

    call->step += verdict == RUNNING;
    call->work += (int)(thought->lab.work - before);
    return verdict;
}

static enum verdict pass_by_kind(struct mind *mind, int index)
{
    struct call *call = &mind->calls[index];
    enum verdict verdict;

    switch (call->node->kind) {
    case NODE_SEQUENCE:
    case NODE_IF:
        return pass_in_order(mind, index, SUCCEEDED);
    case NODE_SELECTOR:
        return pass_in_order(mind, index, FAILED);
    case NODE_WEIGHTED:
        return pass_weighted(mind, index);
    case NODE_PARALLEL:
        return pass_parallel(mind, index);
    case NODE_NOT:
        verdict = pass(mind, index + 1);
        if (!is_settled(verdict) || mind->thought.board.decided)
            return verdict;
        return verdict_of(verdict == FAILED);
    case NODE_TRY:
        verdict = pass(mind, index + 1);
        return is_settled(verdict) ? SUCCEEDED : verdict;
    default:
        return pass_leaf(&mind->thought, call);
    }
}

/* A node that has succeeded or failed keeps its verdict for the rest of the decision. */
static enum verdict pass(struct mind *mind, int index)
{
    struct call *call = &mind->calls[index];

    if (!is_settled(call->verdict))
        call->verdict = pass_by_kind(mind, index);
    return call->verdict;
}

static void add_reason(struct mind *mind, int depth, const char *const words[])
{
    struct reason *reason = &mind->reasons[mind->reason_count++];
    size_t used = 0;

    reason->depth = depth;
    for (; *words; words++) {
        memcpy(reason->text + used, *words, strlen(*words) + 1);
        used += strlen(*words);
    }
}

/* Lists the nodes that ended with `wanted`: those that succeeded, or under a "not", failed. */
static void explain(struct mind *mind, int index, int depth, enum verdict wanted)
{
    const struct call *call = &mind->calls[index];
    const struct node *node = call->node;
    const char *name = node->leaf ? node->leaf->name : node_keys[node->kind];
    bool inverts = node->kind == NODE_NOT && mind->calls[index + 1].verdict != wanted;

    if (call->verdict != wanted)
        return;
    if (node->kind == NODE_TRY && !*node->label) {
        explain(mind, index + 1, depth, wanted);
        return;
    }
    add_reason(mind, depth,
               (const char *const[]){node->label, *node->label ? " (" : "", name,
                                     *node->label ? ")" : "", *call->note ? ": " : "", call->note,
                                     NULL});
    for (int child = index + 1; child < node->end; child = next_sibling(mind, child))
        explain(mind, child, depth + 1, inverts ? verdict_of(wanted == FAILED) : wanted);
}

/* What is done for a tree that comes to no decision. */
static void fall_back(struct thought *thought)
{
    const struct match *match = thought->match;
    const struct plan *plan = plans_best(&thought->board);
    struct command command = {.weapon = PLAIN_WEAPON};

    if (match->phase != PHASE_ROUND) {
        thought->board.decision = (struct decision){.kind = DECISION_LEAVE_SHOP};
        thought->board.decided = true;
        return;
    }
    if (plan) {
        command = plan->command;
    } else {
        struct point mark = lab_mark(match, thought->board.target);

        command.angle = lab_angle(match, thought_self(thought)->at, mark, FALLBACK_ELEVATION);
        lab_solve(&thought->lab, match, &command, mark);
    }
    thought_fire(thought, command);
}

static void think(struct mind *mind)
{
    struct thought *thought = &mind->thought;
    int64_t before = thought->lab.work;
    bool over = mind->root == NO_NODE || is_settled(pass(mind, mind->root));

    thought->lab.work += WORK_PER_PASS;
    mind->thinking += thought->lab.work - before;
    if (!over && mind->thinking < WORK_PER_DECISION)
        return;
    if (mind->root != NO_NODE)
        explain(mind, mind->root, 0, SUCCEEDED);
    if (!thought->board.decided) {
        const char *why = over ? "the tree decided nothing" : "the tree took too long";

        add_reason(mind, 0, (const char *const[]){why, NULL});
        fall_back(thought);
    }
}

struct mind *mind_new(void)
{
    struct mind *mind = calloc(1, sizeof *mind);

    if (!mind)
        abort();
    return mind;
}

void mind_free(struct mind *mind)
{
    free(mind);
}

void mind_begin(struct mind *mind, const struct brain *brain, const struct match *match, int slot)
{
    struct thought *thought = &mind->thought;

    thought->brain = brain;
    thought->match = match;
    thought->slot = slot;
    board_reset(thought);
    mind->root = match->phase == PHASE_ROUND ? brain->turn_root : brain->shop_root;
    mind->thinking = 0;
    mind->reason_count = 0;
    for (int i = 0; i < brain->node_count; i++)
        mind->calls[i] = (struct call){.node = &brain->nodes[i]};
}

bool mind_tick(struct mind *mind, struct decision *decision)
{
    struct thought *thought = &mind->thought;
    int64_t until = thought->lab.work + WORK_PER_TICK;

    while (!thought->board.decided && thought->lab.work < until)
        if (!proving_advance(&thought->dossiers, &thought->lab, thought->match->setup.rules,
                             &thought->after, &thought->riposte))
            think(mind);
    if (thought->board.decided)
        *decision = thought->board.decision;
    return thought->board.decided;
}

const char *mind_reason(const struct mind *mind, int index, int *depth)
{
    if (index < 0 || index >= mind->reason_count)
        return NULL;
    *depth = mind->reasons[index].depth;
    return mind->reasons[index].text;
}
