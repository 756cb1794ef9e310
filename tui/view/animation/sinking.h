/* Where the rules drop a tank only once the ground rests, it is seen to sink with the ground. */
#ifndef VIEW_ANIMATION_SINKING_H
#define VIEW_ANIMATION_SINKING_H

#include "view/animation/animation.h"

void sinking_advance(const struct animation *animation, struct shown_tank *shown, double seconds);

#endif
