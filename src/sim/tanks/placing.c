#include "sim/tanks/placing.h"

#include "base/arith.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/trip.h"

enum { STEP = 8, MARGIN = 10, ELBOW_ROOM = 30, WAY_OUT = 40 }; /* in cells */

void place_tank(struct match *match, int slot, struct spot spot)
{
    int row = min(spot_row(&match->ground, spot), GRID_HEIGHT - 1);
    struct point at = {spot.x * CELL_UNITS, row * CELL_UNITS};

    match->tanks[slot] = match_new_tank(match, slot);
    match->tanks[slot].at = tank_reseat(match, at, false);
    promotion_restock(match, slot);
}

static bool has_room(const struct match *match, int slot)
{
    for (int other = 0; other < MAX_TANKS; other++)
        if (other != slot && match->tanks[other].alive &&
            tank_distance(match->tanks[other].at, match->tanks[slot].at) < ELBOW_ROOM * CELL_UNITS)
            return false;
    return true;
}

static bool has_way_out(const struct match *match, int slot)
{
    int way = match->tanks[slot].at.x < MAP_UNITS / 2 ? 1 : -1;
    struct trip trip;

    trip_plan(match, slot, &(struct command){.drive = way * WAY_OUT}, &trip);
    return (trip.cells == WAY_OUT || trip.drive_left == 0) && !trip.out_of_map &&
           trip.burnt_by == EMPTY;
}

void place_tank_near(struct match *match, int slot, struct spot spot)
{
    for (int demands = 2; demands >= 0; demands--) {
        for (int i = 0; i < 2 * GRID_WIDTH / STEP; i++) {
            int x = spot.x + (i % 2 == (spot.x < GRID_WIDTH / 2) ? -1 : 1) * ((i + 1) / 2 * STEP);

            if (x < MARGIN || x >= GRID_WIDTH - MARGIN)
                continue;
            place_tank(match, slot, (struct spot){x, spot.y});
            struct point at = match->tanks[slot].at;

            if (!tank_out_of_map(at) && (demands < 1 || tank_liquid(match, at) == EMPTY) &&
                (demands < 2 || (has_room(match, slot) && has_way_out(match, slot))))
                return;
        }
    }
}
