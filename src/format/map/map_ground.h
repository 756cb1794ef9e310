/* The members of a map file that draw its ground. */
#ifndef FORMAT_MAP_MAP_GROUND_H
#define FORMAT_MAP_MAP_GROUND_H

#include "format/members.h"
#include "landscape/drawing.h"

enum { MAX_SHAPES = 512 };

/* Draws "ground" and "shapes", and lays the strata. */
void map_ground_draw(struct drawing *drawing, struct members *file);

/* Lays the member "painted" over what map_ground_draw() drew. */
void map_ground_paint(struct drawing *drawing, struct members *file);

#endif
