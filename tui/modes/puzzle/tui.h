/* Puzzles on the screen. */
#ifndef MODES_PUZZLE_TUI_H
#define MODES_PUZZLE_TUI_H

#include "view/mode_tui.h"

extern const struct mode_tui puzzle_tui;

/* The parts of puzzle_tui that have files of their own. */
extern const struct mode_command puzzle_command, solve_command;
extern const struct mode_view puzzle_view;

#endif
