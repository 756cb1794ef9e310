#include "sim/field/flood.h"

#include "base/arith.h"
#include "ground/liquid.h"
#include "sim/mode.h"
#include "sim/tanks/harm.h"

struct flood flood_of_rules(const struct match *match)
{
    const struct flood_rules *flood = &match->setup.rules->flood;

    return (struct flood){match->setup.mode->floods ? flood->liquid : EMPTY,
                          flood->after * match->setup.player_count, flood->warning, flood->rise, 0};
}

int flood_turns_left(const struct match *match)
{
    const struct flood *flood = &match->flood;
    int left = max(flood->dry_turns - match->round_turn, 0);

    return flood->liquid != EMPTY && left <= flood->warning ? left : -1;
}

/*
 * A flood starts one rise below the lowest tank, so that no turns go by while it fills the depths.
 */
int flood_next_row(const struct match *match)
{
    int rise = match->flood.rise, lowest = 0;

    if (match->flood_row < GRID_HEIGHT)
        return max(match->flood_row - rise, min(match->flood.top, match->flood_row));
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive)
            lowest = max(lowest, match->tanks[slot].at.y / CELL_UNITS);
    return min(lowest + rise, GRID_HEIGHT - 1);
}

void flood_take_turn(struct turn *turn, struct match *match)
{
    const struct flood *flood = &match->flood;
    int left = max(flood->dry_turns - match->round_turn + 1, 0);

    if (flood->liquid == EMPTY)
        return;
    if (left == 0) {
        match->flood_row = flood_next_row(match);
        liquid_flood(&match->ground, match->flood_row, flood->liquid);
    }
    if (left == 0 || left == flood->warning)
        harm_report(
            turn, match, NOBODY, NO_BLAME,
            (struct event){.kind = EVENT_FLOOD, .what = (int)flood->liquid, .amount = left});
}
