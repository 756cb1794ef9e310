#include "modes/last_standing/tui.h"

#include "modes/last_standing/mode.h"

/* The usual narration, panels and screens are all that it needs. */
const struct mode_tui last_standing_tui = {.mode = &last_standing_mode};
