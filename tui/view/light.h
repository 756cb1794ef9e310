/* The light that fire throws on what is near it. */
#ifndef VIEW_LIGHT_H
#define VIEW_LIGHT_H

#include "view/effects.h"

/* Both come after what they light has been drawn. */
void light_from_lava(const struct viewport *viewport);
void light_from_blasts(const struct effects *effects, const struct viewport *viewport, double now);

#endif
