/* Marks over a field that has been drawn: the supports, and what each holds. */
#ifndef VIEW_SCENE_WEAK_SPOTS_H
#define VIEW_SCENE_WEAK_SPOTS_H

#include "sim/supports/supports.h"
#include "view/viewport.h"

/* Tints the ground and the liquid in some blocks; a `strong` tint stands out from others. */
void weak_spots_tint(const struct blocks *blocks, const struct viewport *viewport, bool strong);

/* Marks each support and tints what it holds, most of all for `chosen`, which may be NO_SUPPORT. */
void weak_spots_draw(const struct supports *supports, const struct viewport *viewport, int chosen);

#endif
