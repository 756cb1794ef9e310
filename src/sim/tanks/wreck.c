#include "sim/tanks/wreck.h"

#include "landscape/landscape.h"
#include "landscape/map.h"

/* The top of the ground nearest to the column of `from`, or `from` itself if none is left. */
static struct point nearest_ground(const struct match *match, struct point from)
{
    for (int step = 0; step < 2 * GRID_WIDTH; step++) {
        int aside = (step % 2 ? -step : step) / 2 * CELL_UNITS;
        struct point at = tank_on_grid((struct point){from.x + aside, 0});
        struct spot top = {at.x / CELL_UNITS, landscape_drop_row(match->setup.landscape)};

        at.y = spot_row(&match->ground, top) * CELL_UNITS;
        if (!tank_out_of_map(at) && tank_has_footing(match, at))
            return at;
    }
    return from;
}

void wrecks_recover(struct match *match)
{
    for (int slot = 0; wrecks_take_turns(match) && slot < match->setup.player_count; slot++)
        if (tank_out_of_map(match->tanks[slot].at))
            match->tanks[slot].at = nearest_ground(match, match->tanks[slot].at);
}
