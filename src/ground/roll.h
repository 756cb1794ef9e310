/* The late steps of a settling, in which each loose cell that can move rolls until it rests. */
#ifndef GROUND_ROLL_H
#define GROUND_ROLL_H

#include "ground/stepper.h"

enum { ROLL_PERIOD = 4 }; /* steps from one roll to the next, in which liquids make way */

/*
 * Takes the step with this number in place of stepper_step(), and returns how many rows the cells
 * went down in all. stepper_step() may be used again once a roll has found nothing mobile.
 */
int roll_step(struct stepper *stepper, struct ground *ground, int step);

#endif
