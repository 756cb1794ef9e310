/* The marks of an attack that is about to fall. */
#ifndef MODES_EXPEDITION_MARKS_H
#define MODES_EXPEDITION_MARKS_H

#include "sim/match.h"
#include "view/viewport.h"

void marks_draw(const struct match *match, const struct viewport *viewport);

#endif
