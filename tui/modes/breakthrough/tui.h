/* Breakthrough on the screen. */
#ifndef MODES_BREAKTHROUGH_TUI_H
#define MODES_BREAKTHROUGH_TUI_H

#include "view/mode_tui.h"

extern const struct mode_tui breakthrough_tui;

#endif
