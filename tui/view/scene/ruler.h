/* The one measure of distance: a metre is a cell of the grid. */
#ifndef VIEW_SCENE_RULER_H
#define VIEW_SCENE_RULER_H

#include "view/viewport.h"

/* A distance that the rules measure in pixels, in metres. */
static inline int ruler_metres(int pixels)
{
    return (pixels + 1) * PIXEL_UNITS / CELL_UNITS;
}

/*
 * Marks distances along the bottom row, wherever that hides nothing but deep ground or empty air.
 */
void ruler_draw(const struct viewport *viewport);

#endif
