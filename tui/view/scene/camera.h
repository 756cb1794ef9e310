/* Where to look. Like the player, the camera knows of a shell only where it has been. */
#ifndef VIEW_SCENE_CAMERA_H
#define VIEW_SCENE_CAMERA_H

#include "view/animation/animation.h"

/* Moving redraws all the ground, so the camera moves as seldom as it can. Starts as zeroes. */
struct camera {
    double top; /* the grid row at the top of the view */
    double height;
    bool displaced; /* it has followed a shot away, and comes back for the next */
};

/* The whole width of the map, and as much of its height as fits. */
struct viewport camera_wide(struct camera *camera, const struct animation *animation,
                            struct canvas *canvas, struct rect rect);
/* The whole map, at whatever scale that takes. */
struct viewport camera_whole(struct canvas *canvas, struct rect rect);

enum subject { SUBJECT_TANK, SUBJECT_SHELL, SUBJECT_IMPACT };

/*
 * A close view of what matters now, at `scale` unless that is too close to frame it. Sets
 * `*subject` to what is shown.
 */
struct viewport camera_close(const struct animation *animation, struct canvas *canvas,
                             struct rect rect, double scale, enum subject *subject);

/* When the close view will leave an impact, by the animation's clock. */
double camera_hold_end(const struct animation *animation);

#endif
