/*
 * A puzzle: slot 0 has the map's number of shots to meet its goal, and must keep itself and its
 * allies alive.
 */
#ifndef MODES_PUZZLE_MODE_H
#define MODES_PUZZLE_MODE_H

#include "sim/mode.h"

extern const struct mode puzzle_mode;

#endif
