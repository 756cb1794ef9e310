/* A round's map in a frame, with each player's shape where they start. */
#ifndef PANELS_MAP_PREVIEW_H
#define PANELS_MAP_PREVIEW_H

#include "canvas/canvas.h"
#include "sim/match.h"

/* The rows of a frame of `width` columns that the whole map fills. */
static inline int map_preview_rows(int width)
{
    return (width - 2) * 9 / 32 + 2;
}

void map_preview_draw(struct canvas *canvas, struct rect frame, const struct match *match,
                      const char *title);

/*
 * Draws the field of `coming`, a match whose round has just begun, at the bottom of `area`. It
 * leaves the top `list_rows` rows free if it can. Returns how many rows it took.
 */
int map_preview_draw_coming(struct canvas *canvas, struct rect area, int list_rows,
                            const struct match *coming);

#endif
