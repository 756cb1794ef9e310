/*
 * Computer players: a read-only match in, an ordinary command or purchase out. A decision depends
 * on the match alone, and a runner keeps nothing from one to the next.
 */
#ifndef AI_RUNNER_H
#define AI_RUNNER_H

#include "sim/record.h"

/* An opponent's behaviour tree. Immutable; format/opponent.h loads one. */
struct tree;

/* The working memory for one decision at a time. */
struct runner;
struct call;
struct blackboard;

enum task_kind { TASK_NONE, TASK_TAKE, TASK_HOLD, TASK_SHELL };

/* What a commander wants one tank to do about a flag. */
struct task {
    enum task_kind kind;
    int flag;
    bool obstructed; /* the flag must first be dug out or drained */
};

struct runner *runner_new(void);
void runner_free(struct runner *runner);

/* Starts on one purchase, promotion or shot, as the match asks. The match must then not change. */
void runner_begin(struct runner *runner, const struct tree *tree, const struct match *match,
                  int slot);

/*
 * Runs a tree's commander for the side of `slot`, and fills `tasks` by slot. `computers` has a bit
 * for each slot that may be given a task.
 */
void runner_command(struct runner *runner, const struct tree *tree, const struct match *match,
                    int slot, unsigned computers, struct task tasks[MAX_PLAYERS]);

/* Straight after runner_begin(), gives the decision its task. */
void runner_give_task(struct runner *runner, struct task task);

/* Does a few milliseconds' worth of counted work. Returns true, with the decision, when done. */
bool runner_tick(struct runner *runner, struct record *decision);

/* Works until one more leaf has succeeded or failed. It leads to the same decision as ticking. */
void runner_step(struct runner *runner);

/* How the node at an index of the tree stands in this decision. */
const struct call *runner_call(const struct runner *runner, int node);
/* What the nodes have found so far in this decision. */
const struct blackboard *runner_blackboard(const struct runner *runner);

/*
 * Describes one of the nodes that led to the last decision, outermost first from index 0, and sets
 * `*depth` to how deeply it is nested. Returns NULL past the last.
 */
const char *runner_reason(const struct runner *runner, int index, int *depth);

#endif
