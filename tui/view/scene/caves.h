/* Caves: the air in which a wall of earth shows behind the field, in place of the sky. */
#ifndef VIEW_SCENE_CAVES_H
#define VIEW_SCENE_CAVES_H

#include "sim/supports/miniature.h"

/*
 * Finds the blocks that are in a cave. A stretch of air along a row is a cave if rock or bedrock
 * lies above most of it, so an overhang makes none, and a shaft does not undo one. The solid blocks
 * round a cave count too, since some of their cells may be air.
 */
void caves_find(struct blocks *caves, const struct ground *ground);

#endif
