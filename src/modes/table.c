/* The table of modes, which is all that shared code knows of them. */
#include "base/arith.h"
#include "modes/breakthrough/mode.h"
#include "modes/conquest/mode.h"
#include "modes/expedition/mode.h"
#include "modes/last_standing/mode.h"
#include "modes/practice/mode.h"
#include "modes/puzzle/mode.h"

#include <stddef.h>

/* The first mode is that of a header which names none. Menus keep this order. */
const struct mode *const mode_table[] = {
    &last_standing_mode, &practice_mode,   &puzzle_mode, &conquest_mode,
    &breakthrough_mode,  &expedition_mode, NULL,
};

_Static_assert(COUNT_OF(mode_table) <= MAX_MODES + 1, "raise MAX_MODES");
