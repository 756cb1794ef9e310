/* Going through the pieces of a drawing: cells of one kind that are joined by their sides. */
#ifndef FORMAT_MAP_PIECES_H
#define FORMAT_MAP_PIECES_H

#include "landscape/drawing.h"

struct drawing_piece {
    const int *cells; /* each y * GRID_WIDTH + x */
    int count;
    int left, right, top, bottom; /* the outermost columns and rows that it has */
    int rim;                      /* sides of its cells that touch a cell of another kind */
    int open_rim;                 /* sides of its cells that touch an EMPTY cell */
};

/* Turns each piece of a kind into the kind that `judge` returns for it. */
void pieces_judge(struct drawing *drawing, int kind,
                  int (*judge)(void *context, const struct drawing_piece *piece), void *context);

/* Turns each cell of kind `from` into `to`. */
void pieces_replace(struct drawing *drawing, int from, int to);

/* Turns into `to` each cell of kind `from` that has one of kind `near` within a square's `reach`.
 */
void pieces_spread(struct drawing *drawing, int near, int reach, int from, int to);

#endif
