/*
 * Breakthrough: a conquest in two halves. In each, one side has a stock of tickets with which to
 * take the flags in order, and the other side defends.
 */
#ifndef MODES_BREAKTHROUGH_MODE_H
#define MODES_BREAKTHROUGH_MODE_H

#include "sim/mode.h"

extern const struct mode breakthrough_mode;

#endif
