/*
 * Conquest: two sides lose tickets for holding fewer flags, and for each tank that is destroyed.
 */
#ifndef MODES_CONQUEST_MODE_H
#define MODES_CONQUEST_MODE_H

#include "sim/mode.h"

extern const struct mode conquest_mode;

#endif
