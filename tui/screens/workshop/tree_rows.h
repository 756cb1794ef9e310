/* The rows of an outline, and what is said of their nodes. */
#ifndef SCREENS_WORKSHOP_TREE_ROWS_H
#define SCREENS_WORKSHOP_TREE_ROWS_H

#include "canvas/canvas.h"
#include "workshop/tree_outline.h"

/* What a node does, in a sentence. */
const char *tree_rows_help(enum node_kind kind, const struct leaf *leaf);

/* Draws a row, indented, with its node's arguments. */
void tree_rows_draw(struct canvas *canvas, struct rect place, const struct outline_row *row,
                    enum ink ink);

#endif
