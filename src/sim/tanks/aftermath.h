/* What the ground does to tanks as it comes to rest: falls, crushing, burial and liquids. */
#ifndef SIM_TANKS_AFTERMATH_H
#define SIM_TANKS_AFTERMATH_H

#include "sim/turn.h"

/* Notes how the ground and the tanks lie as settling begins, for aftermath_apply(). */
void aftermath_prepare(struct turn *turn, const struct match *match);

/* Harms and kills tanks by what the settling did. Their hooks may leave a wave to fly. */
void aftermath_apply(struct turn *turn, struct match *match);

/* Ends the statuses of a tank that water and burial put out, if it is under water or buried. */
void aftermath_douse(struct match *match, int tank);

/* Harms a tank that has just touched a burning liquid. This never takes a player's last HP. */
void aftermath_first_burn(struct turn *turn, struct match *match, int tank, struct blame blame,
                          enum material liquid);

#endif
