/* A canvas as text, for output that does not go through curses. */
#ifndef CANVAS_PRINT_H
#define CANVAS_PRINT_H

#include "canvas/canvas.h"

#include <stdio.h>

/* Writes every row and a newline; with escapes only if the canvas's style has colours. */
void print_canvas(FILE *out, const struct canvas *canvas);

/* Writes the escapes that turn a screen showing `before` (NULL for anything) into `after`, of the
 * same size. */
void print_changes(FILE *out, const struct canvas *before, const struct canvas *after);

#endif
