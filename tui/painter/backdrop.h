/* What lies behind the field: the sky with its low sun, clouds and stars, and ranges of hills. */
#ifndef PAINTER_BACKDROP_H
#define PAINTER_BACKDROP_H

#include "landscape/landscape.h"
#include "painter/tiles.h"

/* Fills `pixels` with 0xRRGGBB. `seed` shapes the hills and the clouds. */
void backdrop_paint(uint32_t pixels[FIELD_PIXELS], enum sky sky, uint32_t seed);

/* The colour of a sky's sunlight, as 0xRRGGBB. */
uint32_t backdrop_sunlight(enum sky sky);

#endif
