/* A quantiser chooses a few colours to stand for all that paintings use, and redraws in those. */
#ifndef PAINTER_QUANTISER_H
#define PAINTER_QUANTISER_H

#include "painter/painter.h"

enum { QUANTISER_MOST = 256 }; /* colours */

/* A new quantiser, to free(). It redraws paintings at a size of at most the grid's. */
struct quantiser *quantiser_new(int width, int height);

/* Takes note of the colours in what has changed of a painting. */
void quantiser_study(struct quantiser *quantiser, const struct painting *painting);

/* Chooses `count` colours, as 0xRRGGBB, for the paintings studied. Call it once. */
void quantiser_choose(struct quantiser *quantiser, uint32_t colours[], int count);

/*
 * Redraws what has changed of a painting. Returns the whole picture, as rows of indices into the
 * chosen colours; it is the quantiser's own.
 */
const uint8_t *quantiser_redraw(struct quantiser *quantiser, const struct painting *painting);

#endif
