/* The solver at work on a puzzle in the editor, and then what it has found. */
#ifndef MODES_PUZZLE_SOLVE_SCREEN_H
#define MODES_PUZZLE_SOLVE_SCREEN_H

#include "screens/menus/mode_menus.h"

/* Solves a header's map. `watcher` is given the first solution if the user chooses to record it. */
bool solve_screen_open(struct app *app, const struct header *header, struct goal_watcher *watcher,
                       struct error *error);

#endif
