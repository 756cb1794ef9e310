#include "ground/settle.h"

void settle_begin(struct settling *settling, struct ground *ground, uint32_t seed)
{
    settling->seed = seed;
    settling->steps = 0;
    settling->forced = false;
    settling->moved = 0;
    stepper_begin(&settling->stepper, ground, seed);
}

bool settle_step(struct settling *settling, struct ground *ground)
{
    settling->moved += stepper_step(&settling->stepper, ground, settling->steps++);

    bool mobile = stepper_run_count(&settling->stepper) > 0;
    settling->forced = mobile && settling->steps == SETTLE_MAX_STEPS;
    return mobile && !settling->forced;
}

void settle_finish(struct settling *settling, struct ground *ground)
{
    while (settle_step(settling, ground))
        continue;
}
