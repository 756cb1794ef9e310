/* How the computer players reach the supports of sim/supports/supports.h, and how surely. */
#ifndef AI_UNDERMINE_H
#define AI_UNDERMINE_H

#include "ai/blackboard.h"

/*
 * Does a step of the decision's search for supports. Returns false, having done nothing, once the
 * search is over or has taken `effort` units of work in all.
 */
bool undermine_search(struct ai_context *context, int effort);

/* Where a cut is, in units. */
static inline struct point undermine_mark(const struct cut *cut)
{
    return (struct point){cut->at.x * CELL_UNITS, cut->at.y * CELL_UNITS};
}

/* The cut that a detonation makes, or NULL. */
const struct cut *undermine_cut_by(const struct ai_context *context,
                                   const struct detonation *detonation);

/*
 * How often, in percent, a command of the active player of `match` breaks what `cut` breaks when it
 * is fired with an aiming error.
 */
int undermine_chance(struct ai_context *context, const struct match *match,
                     const struct command *command, const struct cut *cut, struct aim_error error);

/*
 * Aims a command of the active player of `match` at a cut, on the line that best forgives an aiming
 * error. Returns that line's undermine_chance(), and at least 1; or 0 if no line reaches the cut.
 */
int undermine_aim(struct ai_context *context, const struct match *match, struct command *command,
                  const struct cut *cut, struct aim_error error);

#endif
