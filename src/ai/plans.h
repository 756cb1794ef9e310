/* The blackboard's list of shots that might be fired, and what each is worth by its preferences. */
#ifndef AI_PLANS_H
#define AI_PLANS_H

#include "ai/blackboard.h"

/* Adds a plan to the blackboard. If the list is full, its worst plan is dropped. */
void plans_add(struct blackboard *blackboard, const struct plan *plan);

/* The plan of the highest value, or NULL if there are no plans. */
const struct plan *plans_best(const struct blackboard *blackboard);

/* Sorts the plans, best first, and keeps only `each` plans for each weapon, drive and support. */
void plans_keep_best(struct blackboard *blackboard, int each);

/* What a cut of a support is worth, after the blackboard's move, in hundredths of an HP. */
int plans_value_of_cut(const struct ai_context *context, const struct cut *cut);

/*
 * Values a command by one trial flight. What a flight does not show comes from the weapon profiles
 * and, after a survey, from the supports that it breaks.
 */
struct plan plan_by_flight_alone(struct ai_context *context, const struct command *command);

/*
 * Values a command by its trial flight, and by what the blackboard has sampled of the ground where
 * it comes down.
 */
struct plan plan_by_flight(struct ai_context *context, const struct command *command);

/* Values a plan again by what its trial turn did. */
void plan_by_outcome(const struct ai_context *context, struct plan *plan,
                     const struct outcome *outcome);

/* Folds `sample` into `mean`, whose figures are the mean of `count` earlier samples. */
void plan_blend(struct plan *mean, const struct plan *sample, int count);

/* Says in a call's note what the best plan is. Fails if there is none. */
enum node_status plans_report(const struct ai_context *context, struct call *call);

#endif
