/*
 * The pictures of a canvas, as the terminal holds them: each is cut into panes (pane.h) along its
 * lattice. The panes are fixed to the picture and not to the screen, so a view that pans only moves
 * them. This module does no I/O of its own.
 */
#ifndef TERM_MOSAIC_H
#define TERM_MOSAIC_H

#include "term/pane.h"

struct mosaic_level {
    struct picture picture; /* the one that the panes were cut for; its pixels may be gone */
    struct pane *panes;
    int count;
    int next;   /* the pane at which a frame that ran out of budget goes on */
    int frames; /* that have been sent since the panes were cut */
};

/* All zeroes is a terminal that holds nothing. */
struct mosaic {
    struct mosaic_level levels[PICTURE_LEVELS];
};

/*
 * Writes the commands that lead to a canvas's pictures, and sends no further pane once `out` has
 * `budget` bytes. Panes that do not show are not sent. Returns whether it wrote all.
 */
bool mosaic_update(struct mosaic *mosaic, const struct canvas *canvas, size_t budget, FILE *out);

#endif
