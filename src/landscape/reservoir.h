/* What lakes and caldera share: a cross-section in which thin walls of rock hold liquid back. */
#ifndef LANDSCAPE_RESERVOIR_H
#define LANDSCAPE_RESERVOIR_H

#include "landscape/terrain.h"

/* In cells. A dam is thicker than the necks that frontier snaps, but one shell can cut it. */
enum { DAM_WIDTH = 14, DAM_CREST = 7 };

/* Lines, as terrain.h defines them. Loose ground lies between `surface` and `rock`. */
struct reservoir_map {
    int surface[GRID_WIDTH], rock[GRID_WIDTH], bedrock[GRID_WIDTH];
    int level[GRID_WIDTH];  /* the row of the liquid's surface, in whole cells; or 0 where it is dry
                             */
    int grades[GRID_WIDTH]; /* SCREE_GRADE where all the loose ground is scree, or else SAND_GRADE
                             */
};

/* Raises a dam on the DAM_WIDTH columns from `left`, to a little above the row `level`. */
void reservoir_add_dam(struct reservoir_map *map, int left, int level);

/* Raises rock at both edges to a row, so that neither beds nor liquid pour off the map. */
void reservoir_add_rims(struct reservoir_map *map, struct draws *draws, int left_row,
                        int right_row);

/* Draws the bedrock, brings the surface to rest, and paints the whole map. */
void reservoir_paint(struct reservoir_map *map, struct draws *draws, struct ground *ground,
                     const enum material beds[3], enum material liquid);

#endif
