/* Paragraphs, wrapped at spaces and broken at newlines. */
#ifndef CANVAS_PROSE_H
#define CANVAS_PROSE_H

#include "canvas/canvas.h"

/* The columns of a text's longest line, unwrapped. 0 for NULL. */
int prose_width(const char *text);
/* The rows that a text takes, wrapped at `width` columns. 0 for NULL. */
int prose_height(const char *text, int width);

/*
 * Draws as much as fits in `area`, from row `top` on. A negative `top` leaves rows blank. Returns
 * the rows of `area` that were used.
 */
int prose_draw(struct canvas *canvas, struct rect area, struct pen pen, const char *text, int top);
/* Draws at the top of `room`, and takes the rows that were used off it. */
void prose_write(struct canvas *canvas, struct rect *room, struct pen pen, const char *text);

/* Centres each row, with a space at either end, from the top of `area` down. */
void prose_draw_centred(struct canvas *canvas, struct rect area, struct pen pen, const char *text);

#endif
