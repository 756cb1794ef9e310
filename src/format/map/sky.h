/* Telling the sky from the land by colour, in a picture that was not painted for the game. */
#ifndef FORMAT_MAP_SKY_H
#define FORMAT_MAP_SKY_H

#include "landscape/drawing.h"
#include "os/png_file.h"

/* In a drawing: land so bright or so faint that it may be a cloud or the sun. */
enum { HAZE = SAND };

/* What sky_find() learnt about a picture. */
struct sky_findings {
    bool clear;  /* its sky is transparent */
    bool grainy; /* it is noisy, as a photograph or a scan is */
    bool cave;   /* it was taken for a light cave in dark ground */
};

/* Sets every cell of `drawing` to EMPTY, LAND or HAZE, with the picture stretched over it. */
struct sky_findings sky_find(struct drawing *drawing, const struct pixels *pixels);

#endif
