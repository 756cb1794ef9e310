/*
 * The colours of the materials, and reading a picture by them. Users' map files name pictures and
 * hold what was painted over this reading, so it must never change.
 */
#ifndef FORMAT_MAP_PALETTE_H
#define FORMAT_MAP_PALETTE_H

#include "landscape/drawing.h"
#include "os/png_file.h"

enum palette_fit {
    PALETTE_PAINTED,    /* the ground is in the palette's colours */
    PALETTE_SILHOUETTE, /* the ground is in one other colour, and was read as LAND */
    PALETTE_FOREIGN,    /* the ground is in several other colours */
};

uint32_t palette_colour(enum material material);

/* Sets the top left of `art`, a cell for each pixel, to the materials of the nearest colours. */
enum palette_fit palette_read(struct drawing *art, const struct pixels *pixels);

/* Turns to bedrock the solids in the lowest rows of the top left `width` by `height` cells. */
void palette_lay_foundation(struct drawing *art, int width, int height);

#endif
