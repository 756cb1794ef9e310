/* The colours of the sky and of the ground, for the terminal and for pictures. */
#ifndef VIEW_SCENERY_H
#define VIEW_SCENERY_H

#include "canvas/ink.h"
#include "landscape/landscape.h"

/* The backdrop, from back to front. */
enum backdrop { BACKDROP_SKY, BACKDROP_FAR, BACKDROP_NEAR };

enum shade { SHADE_INSIDE, SHADE_OUTLINE, SHADE_AGEING, SHADE_FRESH, SHADE_CUT };

/* Where a ridge's crest is over a column of the grid, from 0 at the top of the view to 1. */
double scenery_crest(enum backdrop ridge, double x, uint32_t seed);

/* The rest give a colour as a cell holds it, and 0 where the style is left to its inks. */

/* `height` is from 0 at the top of the view to 1. */
int scenery_backdrop(const struct style *style, enum sky sky, enum backdrop backdrop,
                     double height);

/* Ground darkens with its row in the grid, and a liquid with its depth: `depth` is from 0 to 1. */
int scenery_dots(const struct style *style, enum material material, enum shade shade, double depth);
int scenery_body(const struct style *style, enum material material, enum shade shade, double depth);

/* How deep a row of the grid counts as. */
double scenery_depth(double y);

#endif
