/* What the materials and the marks on the field are. */
#ifndef VIEW_LEGEND_H
#define VIEW_LEGEND_H

#include "canvas/canvas.h"
#include "ground/ground.h"

/* In the player's language. */
const char *legend_material_name(enum material material);

/* The rows that the legend takes in `width` columns. It is in two columns if they fit. */
int legend_rows(int width);

/* Draws one row of the legend: a material and a mark, side by side. */
void legend_draw_row(struct canvas *canvas, struct rect row, int index);

#endif
