/* The flags on the field. */
#ifndef VIEW_FLAGS_H
#define VIEW_FLAGS_H

#include "sim/match.h"
#include "view/viewport.h"

/* The map's name for it, or one from the seed. */
const char *flags_name(const struct match *match, int flag);

/* Of the side that holds it. */
enum ink flags_ink(const struct match *match, int side);

/* The letter of a side's team, or '-' for NOBODY. */
char flags_letter(const struct match *match, int side);

void flags_draw(const struct match *match, const struct viewport *viewport);

#endif
