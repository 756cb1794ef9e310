/* The label of each player's tank: its badge and name, what is grave on it, and what threatens it.
 */
#ifndef VIEW_SCENE_TANK_LABELS_H
#define VIEW_SCENE_TANK_LABELS_H

#include "view/animation/animation.h"

/* Writes none from the moment that a shot lands until its turn is over, so that all can be seen. */
void tank_labels_draw(const struct animation *animation, const struct viewport *viewport);

#endif
