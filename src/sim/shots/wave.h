/* Landing a wave: what its detonations do to the ground and to the tanks. */
#ifndef SIM_SHOTS_WAVE_H
#define SIM_SHOTS_WAVE_H

#include "sim/turn.h"

/* Lands the current wave and makes the next one current, with all that this one set off in it. */
void wave_land(struct turn *turn, struct match *match);

/* The HP that a detonation's blasts and burns would cost a tank at `at`, before its defences. */
int wave_foresee(const struct match *match, const struct detonation *detonation, int tank,
                 struct point at);

#endif
