#include "sim/tanks/march.h"

void march_along(struct turn *turn, struct match *match, int slot, const struct trip *trip)
{
    struct march *march = &turn->marches[slot];

    if (trip->count == 0)
        return;
    march->way[0] = match->tanks[slot].at;
    for (int i = 1; i < MARCH_POINTS - 1; i++)
        march->way[i] = trip->way[i * trip->count / (MARCH_POINTS - 1)];
    match->tanks[slot].at = march->way[MARCH_POINTS - 1] = trip->end;
    turn->marched |= 1u << slot;
}
