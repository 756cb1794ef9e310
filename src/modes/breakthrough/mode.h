/*
 * Breakthrough: a conquest in which one side has a stock of tickets with which to take the flags in
 * order, and then the other side has.
 */
#ifndef MODES_BREAKTHROUGH_MODE_H
#define MODES_BREAKTHROUGH_MODE_H

#include "sim/mode.h"

extern const struct mode breakthrough_mode;

#endif
