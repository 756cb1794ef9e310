/* Last standing on the screen. */
#ifndef MODES_LAST_STANDING_TUI_H
#define MODES_LAST_STANDING_TUI_H

#include "view/mode_tui.h"

extern const struct mode_tui last_standing_tui;

#endif
