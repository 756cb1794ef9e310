/* Carrying out a task: which way to go, and what to dig through. */
#ifndef AI_TASK_H
#define AI_TASK_H

#include "ai/blackboard.h"
#include "sim/tanks/tank.h"

enum { AT_THE_FLAG = 70 }; /* cells beyond a flag's radius within which a tank contends for it */

/* The distance between two places, in cells and rounded up. */
static inline int cells_between(struct point a, struct point b)
{
    return (tank_distance(a, b) + CELL_UNITS) / CELL_UNITS;
}

/*
 * Runs before the tree, and sets the move and the target that the task calls for. Where there is
 * ground to dig or nobody to shoot at, it makes the decision itself. Returns what it did, in words.
 */
const char *task_begin(struct ai_context *context);

/* What ending the move at a place is worth to the task, less the mode's danger there, in
 * hundredths of an HP. */
int task_value(const struct ai_context *context, struct point end);

/* Whether the tank has a task, and either is there or has no harmless move that gets it on. */
bool task_has_stalled(const struct ai_context *context);

/* Whether a move to `end` would take the tank away from a task that it has reached. */
bool task_is_deserted(const struct ai_context *context, struct point end);

#endif
