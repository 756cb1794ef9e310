/* The colours and attributes in which a terminal is to show a cell. */
#ifndef CANVAS_PAINT_H
#define CANVAS_PAINT_H

#include "canvas/canvas.h"

struct paint {
    int fg, bg;
    unsigned attrs;
};

/*
 * A cell's paint. Text is made darker or lighter where it would not stand out from its background.
 */
struct paint paint_of(const struct style *style, const struct cell *cell);
/* Whether a picture shows through a cell. It does not where the cell's text needs a backing. */
bool paint_shows_picture(const struct style *style, const struct cell *cell);

#endif
