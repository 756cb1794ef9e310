/* Places where a shot may do much by the ground: the faces of dams and cliffs, and objects. */
#ifndef AI_WEAK_POINTS_H
#define AI_WEAK_POINTS_H

#include "sim/match.h"

/* Lists up to `most` weak points near a tank, the likeliest first, and returns how many. */
int weak_points_near(const struct match *match, struct point tank, struct point points[], int most);

#endif
