/* Conquest on the screen. */
#ifndef MODES_CONQUEST_TUI_H
#define MODES_CONQUEST_TUI_H

#include "view/mode_tui.h"

extern const struct mode_tui conquest_tui;

/* The parts of conquest_tui that breakthrough shares. */
extern const struct mode_panels conquest_panels;
extern const struct mode_field conquest_field;
extern const struct mode_battle conquest_battle;

#endif
