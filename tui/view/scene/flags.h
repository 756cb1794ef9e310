/* The flags on the field. */
#ifndef VIEW_SCENE_FLAGS_H
#define VIEW_SCENE_FLAGS_H

#include "sim/match.h"
#include "view/viewport.h"

/* A flag's name: the map's, or else one from the seed. */
const char *flags_name(const struct match *match, int flag);

/* The ink of a flag that `side`, which may be NOBODY, holds. */
enum ink flags_ink(const struct match *match, int side);

/* The letter of a side's team, or '-' for NOBODY. */
char flags_letter(const struct match *match, int side);

/* Whether a flag is shown with the ring within which it is taken. */
bool flags_ringed(const struct match *match, int flag);

void flags_draw(const struct match *match, const struct viewport *viewport);

#endif
