/* What the stepper's paths share: the list of blocks, and the work that is too rare to be wide. */
#ifndef GROUND_STEPPER_PARTS_H
#define GROUND_STEPPER_PARTS_H

#include "ground/stepper.h"

/* Lists a block if `wanted`, without a branch. */
static inline void list_block(struct stepper *stepper, int block, bool wanted)
{
    stepper->list[stepper->list_length] = (uint16_t)block;
    stepper->list_length += wanted & !stepper->listed[block];
    stepper->listed[block] |= wanted;
}

/* Wakes a row, lists all its blocks, and forgets its gates, which until then are not set. */
void stepper_list_row(struct stepper *stepper, int y);

/* Wakes the rows round row y, which holds a mobile cell for the first time. */
void stepper_stir_row(struct stepper *stepper, int y);

/* The cells of `sliding`, bound for side d, that lose their target to a slide from the other. */
uint64_t stepper_outslid(const struct stepper *stepper, const struct ground *ground, int word,
                         uint64_t sliding, int d);

#endif
