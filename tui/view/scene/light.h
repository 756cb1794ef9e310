/* The light that fire throws on what is near it. */
#ifndef VIEW_SCENE_LIGHT_H
#define VIEW_SCENE_LIGHT_H

#include "view/animation/effects.h"

/* Lights the ground beside lava and fire. The field must have been drawn. */
void light_from_ground(const struct viewport *viewport, const struct ground *ground);

/*
 * Lights the ground and the smoke round each blast. The field and the blasts must have been drawn.
 */
void light_from_blasts(const struct effects *effects, const struct viewport *viewport, double now);

#endif
