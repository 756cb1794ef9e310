/*
 * The expedition: one tank fights its way along a route, a round for each battle, until it is
 * destroyed.
 */
#ifndef MODES_EXPEDITION_MODE_H
#define MODES_EXPEDITION_MODE_H

#include "sim/mode.h"

extern const struct mode expedition_mode;

#endif
