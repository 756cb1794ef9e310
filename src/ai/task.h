/* Carrying out a task: where to come back, which way to go, and what to dig through. */
#ifndef AI_TASK_H
#define AI_TASK_H

#include "ai/blackboard.h"

/*
 * Before the tree: sets the move and the target that the task calls for. Where there is ground to
 * dig, a place to deploy or nobody to shoot at, it decides by itself. Returns what it did, in
 * words.
 */
const char *task_begin(struct ai_context *context);

/* What ending the move at a place is worth to the task, less any attack that is marked there, in
 * hundredths of an HP. */
int task_value(const struct ai_context *context, struct point end);

/* Whether the tank has a task, and either is there or has no harmless move that gets it on. */
bool task_has_stalled(const struct ai_context *context);

/* Whether a move to `end` would take the tank away from a task that it has reached. */
bool task_is_deserted(const struct ai_context *context, struct point end);

#endif
