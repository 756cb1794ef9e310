/* Last standing: teams take turns until one is left. */
#ifndef MODES_LAST_STANDING_MODE_H
#define MODES_LAST_STANDING_MODE_H

#include "sim/mode.h"

extern const struct mode last_standing_mode;

#endif
