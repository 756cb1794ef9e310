/* What the ground has done to the tanks, once it is at rest: falls, crushing, burial and liquids.
 */
#ifndef SIM_TANKS_AFTERMATH_H
#define SIM_TANKS_AFTERMATH_H

#include "sim/turn.h"

/* Notes how things lie as settling begins. */
void aftermath_prepare(struct turn *turn, const struct match *match);

/* Harms and kills. The hooks that this runs may leave a wave to fly. */
void aftermath_apply(struct turn *turn, struct match *match);

/* The first touch of lava, which never takes a tank's last HP. */
void aftermath_touch_lava(struct turn *turn, struct match *match, int tank, struct blame blame);

#endif
