#include "sim/tanks/arc.h"

#include "base/arith.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

struct velocity arc_of_jump(int leap, int way)
{
    int up = isqrt((int64_t)2 * ARC_GRAVITY * leap * CELL_UNITS);

    return (struct velocity){sign(way) * up * 3 / 8, -up - ARC_GRAVITY / 2};
}

static inline bool filled_at(const struct ground *ground, int x, int y)
{
    return ground_filled(ground, floor_div(x, CELL_UNITS), floor_div(y, CELL_UNITS));
}

/* A wall holds the tank back but leaves it its speed, so that a jump can clear the top. */
static void move_sideways(const struct match *match, struct point *at, struct velocity *velocity,
                          int units)
{
    enum edges edges = match->setup.rules->physics.edges;
    int x = at->x + units;

    if (x < 0 || x >= MAP_UNITS) {
        if (edges == EDGES_BOUNCE)
            velocity->x = -velocity->x;
        if (edges != EDGES_WRAP)
            return;
        x = (x + MAP_UNITS) % MAP_UNITS;
    }
    if (match->setup.rules->moving.solid_hulls &&
        filled_at(&match->ground, x + sign(units) * TANK_HALF_WIDTH, at->y - TANK_HEIGHT))
        return;
    if (!filled_at(&match->ground, x, at->y - 1))
        at->x = x;
}

bool arc_tick(const struct match *match, struct point *at, struct velocity *velocity)
{
    velocity->y = min(velocity->y + ARC_GRAVITY, ARC_MAX_SPEED);

    struct velocity way = *velocity;
    int steps = max(abs(way.x), abs(way.y)) / CELL_UNITS + 1;
    for (int step = 0; step < steps; step++) {
        int down = way.y * (step + 1) / steps - way.y * step / steps;

        if (velocity->x == way.x)
            move_sideways(match, at, velocity, way.x * (step + 1) / steps - way.x * step / steps);
        if (down < 0 && filled_at(&match->ground, at->x, at->y + down - TANK_HEIGHT)) {
            velocity->y = 0;
            return true;
        }
        at->y += down;

        struct point cell = {at->x / CELL_UNITS * CELL_UNITS,
                             floor_div(at->y, CELL_UNITS) * CELL_UNITS};
        if (way.y >= 0 && (tank_out_of_map(cell) || tank_has_footing(match, cell))) {
            *at = cell;
            return false;
        }
    }
    return true;
}
