/* The ground, seen through a viewport. */
#ifndef VIEW_SCENE_LAND_H
#define VIEW_SCENE_LAND_H

#include "landscape/landscape.h"
#include "view/animation/ground_age.h"
#include "view/scene/caves.h"
#include "view/viewport.h"

struct sample;

/*
 * What one viewport last saw, so that only rows that changed are sampled again. Starts as zeroes.
 */
struct land {
    struct viewport viewport;
    struct ground *seen;
    struct blocks caves;
    struct sample *samples;
    size_t capacity;
    struct style style;
    struct ground_age ground_age;
    struct cell
        *cells; /* for each row, those that it was last drawn over, then those that it left */
    size_t cell_capacity;
};

/* Draws over a viewport that has just been cleared to the sky. `ground_age` may be NULL. */
void land_draw(struct land *land, const struct viewport *viewport, const struct ground *ground,
               const struct ground_age *ground_age);
void land_free(struct land *land);

/*
 * Draws a map's whole width in a rectangle, ready to show. Where height is short, empty sky and
 * deep strata are cropped; width * 9 / 32 rows hold all of it. Returns the viewport that it used.
 */
struct viewport land_preview(struct canvas *canvas, struct rect rect, const struct ground *ground,
                             enum sky sky);

#endif
