/* The air: distant ridges, dust on the wind, and the haze over sliding ground. */
#ifndef VIEW_SCENE_SKY_H
#define VIEW_SCENE_SKY_H

#include "view/animation/animation.h"

/* Ambience has few frames a second, so that it costs little on the wire. */
enum { AMBIENCE_FRAME_MS = 250 };

struct ambience {
    int frames;
    int drift; /* the sum of the wind over those frames */
};

/* Where the ridges stood in the view that was last painted. Starts as zeroes. */
struct ridges {
    struct viewport viewport;
    uint32_t seed;
    struct crests {
        double far, near; /* in rows from the top of the view */
    } * columns;
    size_t capacity;
};

void sky_free_ridges(struct ridges *ridges);

/* Clears a viewport to a sky with two ridges before it; or, for a close view, to the nearer one. */
void sky_paint(struct ridges *ridges, const struct viewport *viewport, enum sky sky, uint32_t seed);
void sky_paint_plain(const struct viewport *viewport, enum sky sky);

/*
 * Gives the far ridge a finer edge, where nothing has been drawn over it. Call it after sky_paint()
 * and all other drawing.
 */
void sky_smooth_ridge(const struct ridges *ridges, const struct viewport *viewport, enum sky sky);
void sky_draw_dust(const struct viewport *viewport, const struct ambience *ambience);
void sky_draw_haze(const struct animation *animation, const struct viewport *viewport);

#endif
