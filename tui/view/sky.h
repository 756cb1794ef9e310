/* The air: distant ridges, dust on the wind, and the haze over sliding ground. */
#ifndef VIEW_SKY_H
#define VIEW_SKY_H

#include "view/animation.h"

/* Ambience has few frames a second, so that it costs little on the wire. */
enum { AMBIENCE_FRAME_MS = 250 };

struct ambience {
    int frames;
    int drift; /* the sum of the wind over those frames */
};

/* Clears a viewport to a sky with two ridges before it; or, for a close view, to the nearer one. */
void sky_paint(const struct viewport *viewport, enum sky sky, uint32_t seed);
void sky_paint_plain(const struct viewport *viewport, enum sky sky);

/*
 * Gives the far ridge a finer edge, where nothing has been drawn over it. Call it after all other
 * drawing.
 */
void sky_smooth_ridge(const struct viewport *viewport, enum sky sky, uint32_t seed);
void sky_draw_dust(const struct viewport *viewport, const struct ambience *ambience);
void sky_draw_haze(const struct animation *animation, const struct viewport *viewport);

#endif
