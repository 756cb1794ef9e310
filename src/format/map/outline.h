/* The outline of the land in any picture: all that is not sky, without clouds and specks. */
#ifndef FORMAT_MAP_OUTLINE_H
#define FORMAT_MAP_OUTLINE_H

#include "landscape/drawing.h"
#include "os/png_file.h"

/*
 * Sets every cell of `drawing` to EMPTY or LAND, with the picture stretched over it. Returns a
 * translated sentence on what had to be guessed, or NULL if the picture was plain to read.
 */
const char *outline_find(struct drawing *drawing, const struct pixels *pixels);

#endif
