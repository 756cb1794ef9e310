/* What the stepper's paths and its rolls share: the list of blocks, and the work that is not wide.
 */
#ifndef GROUND_STEPPER_PARTS_H
#define GROUND_STEPPER_PARTS_H

#include "base/hash.h"
#include "ground/stepper.h"

#define CREEP_SALT 0x9E3779B9u /* sets the gates' hashes apart from those of the sides */

/* Each has a mask for a block: the cells that can make the move, and later those that ask to. */
enum move { FALL, SLIDE_LEFT, SLIDE_RIGHT, CREEP_LEFT, CREEP_RIGHT };

/* The mask of one move for the block, of `height` rows, that is at `index` in the list. */
static inline uint64_t *stepper_moves(struct stepper *stepper, int height, int index,
                                      enum move move)
{
    return &stepper->moves[(index * MOVE_KINDS + (int)move) * height];
}

/* Whether a cell at (x, y) looks to the right in this step, and not to the left. */
static inline bool stepper_looks_right(const struct stepper *stepper, int x, int y)
{
    return chance(stepper->seed, x, y, stepper->step) & 1;
}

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
