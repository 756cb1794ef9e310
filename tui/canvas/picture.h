/*
 * A picture is a frame of pixels that shows through the cells of a canvas whose background is
 * INK_PICTURE. A lattice divides the frame into blocks twice as high as wide, one for each cell.
 * The lattice begins at the frame's bottom left corner, and has only whole blocks.
 */
#ifndef CANVAS_PICTURE_H
#define CANVAS_PICTURE_H

#include "canvas/canvas.h"

/* How many blocks the lattice has across and down, as a rectangle at the origin. */
struct rect picture_lattice(const struct picture *picture);
/* The pixels of a rectangle of blocks. */
struct rect picture_pixels(const struct picture *picture, struct rect blocks);
/* The cells of the canvas that show a rectangle of blocks. */
struct rect picture_cells(const struct picture *picture, struct rect blocks);

/*
 * Gives a canvas a picture in place of that at `level` and those above it, and empties the cells
 * that show it. `picture.view` may reach beyond the lattice, where the cells are left as they are.
 * An emptied cell still tells whether it had ground, and whether labels must keep clear of it.
 */
void picture_lay(struct canvas *canvas, enum picture_level level, struct picture picture);

#endif
