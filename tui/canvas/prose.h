/* Paragraphs, wrapped at spaces and broken at newlines. */
#ifndef CANVAS_PROSE_H
#define CANVAS_PROSE_H

#include "canvas/canvas.h"

/* The columns of its longest line, unwrapped; and its rows, wrapped. NULL has none. */
int prose_width(const char *text);
int prose_height(const char *text, int width);

/* Draws as much as fits in `area`, from row `top` on. A negative `top` leaves rows blank. */
void prose_draw(struct canvas *canvas, struct rect area, struct pen pen, const char *text, int top);

/* Centres each row, with a space at either end, from the top of `area` down. */
void prose_draw_centred(struct canvas *canvas, struct rect area, struct pen pen, const char *text);

#endif
