/* Where the rules drop a tank only once the ground rests, it is seen to sink with the ground. */
#ifndef VIEW_SINKING_H
#define VIEW_SINKING_H

#include "view/animation.h"

void sinking_advance(const struct animation *animation, struct shown_tank *shown, double seconds);

#endif
