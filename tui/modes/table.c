/* The table of the modes' screens, which is all that shared code knows of them. */
#include "modes/breakthrough/tui.h"
#include "modes/conquest/tui.h"
#include "modes/expedition/tui.h"
#include "modes/last_standing/tui.h"
#include "modes/practice/tui.h"
#include "modes/puzzle/tui.h"

#include <stddef.h>

/* Menus keep this order. */
const struct mode_tui *const mode_tui_table[] = {
    &last_standing_tui, &practice_tui,   &puzzle_tui, &conquest_tui,
    &breakthrough_tui,  &expedition_tui, NULL,
};
