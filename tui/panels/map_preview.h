/* A round's map in a frame, with each player's shape where they start. */
#ifndef PANELS_MAP_PREVIEW_H
#define PANELS_MAP_PREVIEW_H

#include "canvas/canvas.h"
#include "sim/match.h"

void map_preview_draw(struct canvas *canvas, struct rect frame, const struct match *match,
                      const char *title);

#endif
