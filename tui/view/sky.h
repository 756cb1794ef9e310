/* The air: distant ridges, dust on the wind, and the haze over sliding ground. */
#ifndef VIEW_SKY_H
#define VIEW_SKY_H

#include "view/animation.h"

/* Ambience moves in beats, which are few so that it costs little on the wire. */
enum { BEAT_MS = 250 };

struct breeze {
    int beats;
    int drift; /* the sum of the wind over those beats */
};

/* Comes last: it lights the sky above the ridges, which are then the dark behind the scene. */
void sky_draw_ridges(const struct viewport *viewport, uint32_t seed);
void sky_draw_dust(const struct viewport *viewport, const struct breeze *breeze);
void sky_draw_haze(const struct animation *animation, const struct viewport *viewport);

#endif
