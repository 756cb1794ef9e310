/* The picture of an animation: the battlefield, and the scope set into it. */
#ifndef VIEW_DISPLAY_H
#define VIEW_DISPLAY_H

#include "view/scene/camera.h"
#include "view/scene/land.h"
#include "view/scene/sky.h"

enum zoom { ZOOM_NONE, ZOOM_NEAR, ZOOM_NEAREST, ZOOMS };

/* Starts as zeroes. Callers set the members above `viewport`, and may read `viewport`. */
struct display {
    bool scope_folded, whole_map;
    enum zoom zoom;    /* the scope has the whole battlefield's room */
    bool plain;        /* no haze: the link is slow */
    bool nameless;     /* nothing is labelled: it is a background */
    int headline_rows; /* see struct viewport */
    struct ambience ambience;
    bool moving;            /* see struct picture */
    const uint32_t *pixels; /* a frame with a pixel for each cell of the grid, or NULL for glyphs */

    struct viewport viewport; /* as the battlefield was last drawn */
    struct field_marks marks; /* those that were last drawn */
    struct camera camera;
    struct ridges ridges;
    struct land land, scope_land;
    int scope_corner;
};

void display_draw(struct display *display, const struct animation *animation, struct canvas *canvas,
                  struct rect rect);
/* Draws through a viewport of the caller's own choosing, with no scope and no names. */
void display_draw_through(struct display *display, const struct animation *animation,
                          const struct viewport *viewport);
void display_free(struct display *display);

/* Moves on to the next closer view, or back to the wide one. */
void display_zoom(struct display *display);

/* Whether the picture changes as the animation's clock runs. */
bool display_moving(const struct animation *animation);

#endif
