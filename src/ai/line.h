/* Lines of fire: the angle and the power that take a shot to a mark, found by trial flights. */
#ifndef AI_LINE_H
#define AI_LINE_H

#include "ai/trial.h"

enum { LINE_ELEVATIONS = 8 };

/* How far from `mark` a command's shot comes down, in units. */
int line_miss(struct trial *trial, const struct match *match, const struct command *command,
              struct point mark);

/*
 * Sets the power with which a command's shot would pass through `mark` if nothing were in its way.
 * The mark may be on a wall or under a roof.
 */
void line_solve_through(struct trial *trial, const struct match *match, struct command *command,
                        struct point mark);

/* Sets the power that brings a command's shot down nearest to `mark`, over the ground or under a
 * roof. */
void line_solve(struct trial *trial, const struct match *match, struct command *command,
                struct point mark);

/*
 * Sets the angle and the power of one line through `mark`, which may be blocked. `index` chooses
 * the line, from 0 for the flattest to LINE_ELEVATIONS - 1 for the steepest.
 */
void line_through(struct trial *trial, const struct match *match, struct command *command,
                  struct point mark, int index);

/* Sets the line through `mark` whose shot comes down nearest to it. Returns how near, in units. */
int line_find_through(struct trial *trial, const struct match *match, struct command *command,
                      struct point mark);

#endif
