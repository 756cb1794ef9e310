/* Each function builds something on a flat duel that threatens slot 1, which stands at column 500.
 */
#ifndef SUPPORT_SIM_PERILS_H
#define SUPPORT_SIM_PERILS_H

#include "support/sim/flat_match.h"

enum { PERIL_STEM = 570 }; /* the column of the middle of the balanced rock's stem */

/* A slab of rock overhead, on a stem to one side. */
void peril_of_balanced_rock(struct flat_match *flat);
/* Sand behind a thin wall, on a step above the tank. */
void peril_of_silo(struct flat_match *flat);
/* A slab on a tall stem, with the tank on top. */
void peril_of_perch(struct flat_match *flat);
/* Lava behind a thin wall, with the tank in a hollow below. */
void peril_of_lava_dam(struct flat_match *flat);

#endif
