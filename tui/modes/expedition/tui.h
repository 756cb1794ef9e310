/* The expedition on the screen. */
#ifndef MODES_EXPEDITION_TUI_H
#define MODES_EXPEDITION_TUI_H

#include "view/mode_tui.h"

extern const struct mode_tui expedition_tui;

/* The parts of expedition_tui that have files of their own. */
extern const struct mode_command expedition_command;
extern const struct mode_view expedition_view;

#endif
