/* What look mode says of the place under its cursor. Each function appends to a line. */
#ifndef SCREENS_FIELD_LOOK_TEXT_H
#define SCREENS_FIELD_LOOK_TEXT_H

#include "sim/supports/dry_run.h"
#include "view/dangers.h"

/* Tells of one of match.tanks. */
void look_text_tank(char line[NARRATION_SIZE], const struct animation *animation, int tank);
void look_text_flag(char line[NARRATION_SIZE], const struct match *match, int flag);
void look_text_support(char line[NARRATION_SIZE], const struct supports *supports, int support);
/* Tells of one cell of the grid, which may be air. */
void look_text_ground(char line[NARRATION_SIZE], const struct ground *ground, struct spot at);

/* Tells what a finished dry run has cost one tank, if anything. */
void look_text_cost(char line[NARRATION_SIZE], const struct animation *animation,
                    const struct dry_run *dry_run, int slot);
/* Tells what a finished dry run of `weapon` has done, and at what cost to whom. If that takes more
 * than `room` columns, it tells only the cost. */
void look_text_outcome(char line[NARRATION_SIZE], const struct animation *animation,
                       const struct dry_run *dry_run, int weapon, int room);

#endif
