/* The stepper of release 1.0, a word at a time. It is kept as it was, to measure speed against. */
#ifndef SUPPORT_SIM_OLD_STEPPER_H
#define SUPPORT_SIM_OLD_STEPPER_H

#include "ground/ground.h"

/* Copies the ground into that release's layout. */
void old_stepper_load(const struct ground *ground);

/* Settles the copy, and returns how many cells moved. */
int64_t old_stepper_settle(const struct rows *awake, uint32_t seed);

#endif
