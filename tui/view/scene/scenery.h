/* The colours of the sky and of the ground, for the terminal and for pictures. */
#ifndef VIEW_SCENE_SCENERY_H
#define VIEW_SCENE_SCENERY_H

#include "canvas/ink.h"
#include "landscape/landscape.h"

/* The backdrop, from back to front. */
enum backdrop { BACKDROP_SKY, BACKDROP_FAR, BACKDROP_NEAR };

/* Where a ridge's crest is over a column of the grid, from 0 at the top of the view to 1. */
double scenery_crest(enum backdrop ridge, double x, uint32_t seed);

/* Whether a sky is the dark of a cavern, which has no sun. */
bool scenery_is_underground(enum sky sky);

/* The colour of the backdrop at a `height` from 0 at the top to 1; or 0 to leave it to inks. */
int scenery_backdrop(const struct style *style, enum sky sky, enum backdrop backdrop,
                     double height);

/* The colour of the back wall of a cave; or 0 to leave it to inks. */
int scenery_cave(const struct style *style);

/* The colour of a material's dots at a `depth` from 0 to 1; or 0 to leave it to inks. */
int scenery_dots(const struct style *style, enum material material, enum shade shade, double depth);

/* The colour behind a material's dots at a `depth` from 0 to 1; or 0 to leave it to inks. */
int scenery_body(const struct style *style, enum material material, enum shade shade, double depth);

/* The `depth` of row `y` of the grid: 0 down to its middle, and rising to 1 at its bottom. */
double scenery_depth(double y);

#endif
