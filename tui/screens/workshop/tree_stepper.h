/* One decision of an opponent's, a leaf at a time, beside its blackboard and its field. */
#ifndef SCREENS_WORKSHOP_TREE_STEPPER_H
#define SCREENS_WORKSHOP_TREE_STEPPER_H

#include "app/app.h"
#include "format/replay.h"
#include "workshop/tree_outline.h"

/* The seat is only lent. The outline, which is of the same file, must outlast the screen. */
void tree_stepper_open(struct app *app, const struct seat *seat, const struct tree_outline *outline,
                       bool shopping, uint32_t seed);

#endif
