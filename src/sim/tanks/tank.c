#include "sim/tanks/tank.h"

#include "base/arith.h"
#include "sim/trig.h"

#include <stdlib.h>

enum {
    HALF_COLUMNS = TANK_HALF_WIDTH / CELL_UNITS,
    HULL_ROWS = TANK_HEIGHT / CELL_UNITS,
    HULL_CELLS = (2 * HALF_COLUMNS + 1) * HULL_ROWS,
    PROBE_OFFSET = 168, /* units to either side, where the tracks feel the ground */
    PROBE_DEPTH = 16,   /* rows */
    MAX_TILT = 140,
};

static int filled_across(const struct ground *ground, struct point at, int rows_up)
{
    int filled = 0;

    for (int dx = -HALF_COLUMNS; dx <= HALF_COLUMNS; dx++)
        filled += ground_filled(ground, at.x / CELL_UNITS + dx, at.y / CELL_UNITS - rows_up);
    return filled;
}

int tank_cover(const struct ground *ground, struct point at)
{
    int filled = 0;

    for (int up = 1; up <= HULL_ROWS; up++)
        filled += filled_across(ground, at, up);
    return 1000 * filled / HULL_CELLS;
}

static int probe(const struct ground *ground, int column, int row)
{
    for (int y = row - HULL_ROWS; y <= row + PROBE_DEPTH; y++)
        if (ground_filled(ground, column, y))
            return y;
    return row;
}

static int slope_error(int rise, int run, int angle)
{
    return abs(abs(rise) * cosine(angle) - run * sine(angle));
}

int tank_tilt(const struct ground *ground, struct point at)
{
    int left = clamp(floor_div(at.x - PROBE_OFFSET, CELL_UNITS), 0, GRID_WIDTH - 1);
    int right = clamp(floor_div(at.x + PROBE_OFFSET, CELL_UNITS), 0, GRID_WIDTH - 1);
    int rise = probe(ground, right, at.y / CELL_UNITS) - probe(ground, left, at.y / CELL_UNITS);
    int low = 0, high = MAX_TILT;

    /* The signed error falls with every step of the angle, so its size has a single dip. */
    while (low < high) {
        int middle = (low + high) / 2;

        if (slope_error(rise, right - left, middle) <= slope_error(rise, right - left, middle + 1))
            high = middle;
        else
            low = middle + 1;
    }
    return sign(rise) * low;
}

struct muzzle tank_muzzle(const struct ground *ground, struct point at, int angle)
{
    int tilt = tank_tilt(ground, at);
    int world = clamp(angle - tilt, 0, ANGLE_MAX);

    at.x += floor_div(TANK_HEIGHT * sine(tilt), TRIG_ONE) +
            floor_div(TANK_BARREL * cosine(world), TRIG_ONE);
    at.y -= floor_div(TANK_HEIGHT * cosine(tilt), TRIG_ONE) +
            floor_div(TANK_BARREL * sine(world), TRIG_ONE);
    return (struct muzzle){at, world};
}

int tank_distance(struct point at, struct point from)
{
    int64_t dx = from.x - at.x, dy = from.y - (at.y - TANK_HEIGHT / 2);

    return isqrt(dx * dx + dy * dy);
}

bool tank_out_of_map(struct point at)
{
    return at.y >= GRID_HEIGHT * CELL_UNITS;
}

static struct point drop(const struct ground *ground, struct point at)
{
    while (!tank_out_of_map(at) && !filled_across(ground, at, 0))
        at.y += CELL_UNITS;
    return at;
}

struct point tank_reseat(const struct match *match, struct point at, bool buried)
{
    const struct physics *physics = &match->setup.rules->physics;

    at = drop(&match->ground, at);
    if (tank_out_of_map(at))
        return at;
    while (tank_cover(&match->ground, at) >= physics->buried_cover) {
        at.y -= CELL_UNITS;
        if (!(buried && physics->dig_out))
            break;
    }
    return at;
}

int tank_fall_harm(const struct rules *rules, int fall_px)
{
    return max(0, fall_px - rules->physics.safe_fall) * rules->physics.fall_harm / PERCENT;
}

bool tank_trips(const struct match *match, int slot, struct point at, const struct mine *mine)
{
    return !match_allied(match, slot, mine->owner) &&
           tank_distance(at, mine->at) < match->setup.rules->projectiles[mine->projectile].sense;
}

static bool on_a_mine(const struct match *match, int slot, struct point at)
{
    for (int i = 0; i < match->mine_count; i++)
        if (tank_trips(match, slot, at, &match->mines[i]))
            return true;
    return false;
}

static void move_down_to(struct route *route, struct point at)
{
    route->fall_px = max(route->fall_px, (at.y - route->end.y) / PIXEL_UNITS);
    route->out_of_map = tank_out_of_map(at);
    route->end = at;
}

/* Both ways of driving move the route's end into `column`, or return false if it is too steep. */
static bool drive_level(const struct match *match, struct route *route, int column)
{
    int step =
        ground_top(&match->ground, route->end.x / CELL_UNITS) - ground_top(&match->ground, column);

    if (step > match->setup.rules->physics.climb)
        return false;
    route->end.x = column * CELL_UNITS;
    return true;
}

static bool drive_over_ground(const struct match *match, struct route *route, int column)
{
    int row = route->end.y / CELL_UNITS;

    for (int lift = 0; lift <= match->setup.rules->physics.climb; lift++) {
        if (ground_filled(&match->ground, column, row - 1 - lift))
            continue;
        route->end = (struct point){column * CELL_UNITS, (row - lift) * CELL_UNITS};
        move_down_to(route, drop(&match->ground, route->end));
        return true;
    }
    return false;
}

static bool drive_one_cell(const struct match *match, struct route *route, int direction)
{
    int column = route->end.x / CELL_UNITS + direction;

    if (column < 0 || column >= GRID_WIDTH)
        return false;
    if (match->setup.rules->physics.follow_ground)
        return drive_over_ground(match, route, column);
    return drive_level(match, route, column);
}

void tank_route(const struct match *match, int slot, int drive, struct route *route)
{
    const struct rules *rules = match->setup.rules;
    const struct player *player = &match->players[slot];
    const struct tank *tank = &match->tanks[slot];
    int fuel = drive ? match_usable_item(match, slot, ITEM_FUEL) : -1;

    route->cells = route->fuel = route->fall_px = route->harm = 0;
    route->out_of_map = false;
    route->end = tank->at;
    if (fuel < 0)
        return;

    int cells_each = rules->items[fuel].cells;
    int wanted = abs(clamp(drive, -GRID_WIDTH, GRID_WIDTH));
    if (player->items[fuel] != ENDLESS)
        wanted = min(wanted, cells_each * min(player->items[fuel], GRID_WIDTH));
    while (route->cells < wanted && drive_one_cell(match, route, sign(drive))) {
        route->way[route->cells++] = route->end;
        if (route->out_of_map || on_a_mine(match, slot, route->end))
            break;
    }
    if (route->cells > 0 && !rules->physics.follow_ground)
        move_down_to(route, tank_reseat(match, route->end, tank->buried));
    route->fuel = (route->cells + cells_each - 1) / cells_each;
    route->harm = tank_fall_harm(rules, route->fall_px);
}
