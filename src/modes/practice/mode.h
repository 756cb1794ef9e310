/* Practice: slot 0 takes every turn, with no end of stock or of turns, until one team is left. */
#ifndef MODES_PRACTICE_MODE_H
#define MODES_PRACTICE_MODE_H

#include "sim/mode.h"

extern const struct mode practice_mode;

#endif
