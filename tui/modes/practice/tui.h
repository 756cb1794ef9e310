/* The practice range on the screen. */
#ifndef MODES_PRACTICE_TUI_H
#define MODES_PRACTICE_TUI_H

#include "view/mode_tui.h"

extern const struct mode_tui practice_tui;

/* The parts of practice_tui that have files of their own. */
extern const struct mode_command practice_command;

#endif
