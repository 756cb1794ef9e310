#include "sim/tanks/carry.h"

#include "sim/tanks/arc.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum {
    LEAST_THROW = 3 * ARC_GRAVITY, /* any slower, and a tank would not leave its cell */
    SLOPE_ROWS = 2,
};

bool carry_begin_throws(struct turn *turn, const struct match *match)
{
    bool any = false;

    turn->throw_ticks = 0;
    for (int tank = 0; tank < MAX_TANKS; tank++) {
        struct tank_in_turn *thrown = &turn->tanks[tank];

        thrown->airborne = match->tanks[tank].alive && thrown->velocity.y <= -LEAST_THROW;
        if (!thrown->airborne)
            thrown->velocity = (struct velocity){0, 0};
        any |= thrown->airborne;
    }
    return any;
}

static void land(struct turn *turn, struct match *match, int tank)
{
    struct tank_in_turn *thrown = &turn->tanks[tank];
    struct point *at = &match->tanks[tank].at;
    int far_px = abs(at->x - thrown->rested.x) / PIXEL_UNITS;

    *at = tank_on_grid(*at);
    thrown->airborne = false;
    thrown->velocity = (struct velocity){0, 0};
    if (far_px >= TANK_HALF_WIDTH / PIXEL_UNITS)
        harm_report(turn, match, tank, thrown->thrower,
                    (struct event){.kind = EVENT_THROWN, .measure = far_px});
}

bool carry_throw(struct turn *turn, struct match *match)
{
    bool any = false, in_time = ++turn->throw_ticks < ARC_MAX_TICKS;

    for (int tank = 0; tank < MAX_TANKS; tank++) {
        if (!turn->tanks[tank].airborne)
            continue;
        if (in_time && arc_tick(match, &match->tanks[tank].at, &turn->tanks[tank].velocity))
            any = true;
        else
            land(turn, match, tank);
    }
    return any;
}

/* The way down a slope that is under one end of a tank's tracks and not the other, or 0. */
static int downhill(const struct ground *ground, struct point at)
{
    int column = at.x / CELL_UNITS, row = at.y / CELL_UNITS;
    int way = ground_filled(ground, column - HALF_COLUMNS, row + SLOPE_ROWS) -
              ground_filled(ground, column + HALF_COLUMNS, row + SLOPE_ROWS);

    if (column + way < 0 || column + way >= GRID_WIDTH || ground_filled(ground, column + way, row))
        return 0;
    return way;
}

static bool follows_ground(const struct match *match, int tank)
{
    const struct ground_rules *ground = &match->setup.rules->ground;

    return match->tanks[tank].alive ? ground->ride
                                    : ground->wrecks_fall && tank < match->setup.player_count;
}

bool carry_ride(struct match *match)
{
    const struct ground_rules *ground = &match->setup.rules->ground;
    bool any = false;

    for (int tank = 0; (ground->ride || ground->wrecks_fall) && tank < MAX_TANKS; tank++) {
        struct point *at = &match->tanks[tank].at;

        if (!follows_ground(match, tank) || tank_out_of_map(*at) || tank_has_footing(match, *at))
            continue;

        /* Only a slope that it is still touching carries it sideways. */
        struct point below = {at->x, at->y + CELL_UNITS};
        if (tank_has_footing(match, below))
            below.x += downhill(&match->ground, *at) * CELL_UNITS;
        *at = below;
        any = true;
    }
    return any;
}
