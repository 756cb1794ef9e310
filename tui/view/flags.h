/* The flags on the field. */
#ifndef VIEW_FLAGS_H
#define VIEW_FLAGS_H

#include "sim/match.h"
#include "view/viewport.h"

void flags_draw(const struct match *match, const struct viewport *viewport);

#endif
