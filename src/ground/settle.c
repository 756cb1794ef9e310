#include "ground/settle.h"

#include "ground/roll.h"

_Static_assert(FLOW_CYCLE % ROLL_PERIOD == 0, "ground that is still for a cycle has had a roll");

void settle_begin_on(struct settling *settling, struct ground *ground, uint32_t seed,
                     const struct vector_path *path)
{
    settling->seed = seed;
    settling->steps = settling->flowed = settling->still = settling->crumbled_at = 0;
    settling->forced = settling->rolled = false;
    settling->moved = 0;
    settling->had_crust_bearer = false;
    for (int layer = 0; layer < LIQUIDS; layer++)
        settling->had_crust_bearer |=
            material_row(liquid_of_layer(layer))->bears_crust && ground->liquids[layer].volume > 0;
    ground->fire_tally = (struct fire_tally){0};
    stepper_begin(&settling->stepper, ground, seed, path);
    flow_begin(&settling->flow, ground);
}

void settle_begin(struct settling *settling, struct ground *ground, uint32_t seed)
{
    settle_begin_on(settling, ground, seed, vector_path_at(0));
}

/*
 * Crumbles a crust that its liquid has left hanging, and timber whose footing has slid away.
 * Returns whether anything crumbled.
 */
static bool crumble_unheld(struct settling *settling, struct ground *ground)
{
    bool slid = ground->may_have_timber && settling->moved > 0;

    ground->unanchored |= slid || (settling->flowed > 0 && settling->had_crust_bearer);
    if ((settling->flowed == 0 && !slid) || ground_anchor(ground) == 0)
        return false;
    stepper_take_changes(&settling->stepper, ground);
    settling->still = 0;
    settling->crumbled_at = settling->steps;
    return true;
}

bool settle_step(struct settling *settling, struct ground *ground)
{
    int step = settling->steps++;
    bool wet = ground_has_liquid(ground);
    bool rolls = ground->roll_after > 0 && step - settling->crumbled_at >= ground->roll_after;

    settling->moved += rolls ? roll_step(&settling->stepper, ground, step)
                             : stepper_step(&settling->stepper, ground, step);
    settling->rolled = rolls && settling->stepper.mobile > 0;

    int flowed = wet ? flow_step(&settling->flow, ground, &settling->stepper, step) : 0;
    settling->flowed += flowed;
    settling->still = flowed > 0 || settling->stepper.mobile > 0 ? 0 : settling->still + 1;

    bool moving =
        settling->still < (wet || rolls ? FLOW_CYCLE : 1) || crumble_unheld(settling, ground);
    settling->forced = moving && settling->steps == SETTLE_MAX_STEPS;
    return moving && !settling->forced;
}

void settle_finish(struct settling *settling, struct ground *ground)
{
    while (settle_step(settling, ground))
        continue;
}
