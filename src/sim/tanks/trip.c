#include "sim/tanks/trip.h"

#include "base/arith.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/wreck.h"

#include <stdlib.h>

struct planner {
    const struct match *match;
    int slot, climb;
    int fuel_cells;         /* the cells that the tank's fuel is good for */
    int paid_cells;         /* the cells that have been driven on fuel */
    enum material began_in; /* the liquid that the tank was in, or EMPTY */
    bool stopped;
    struct trip *trip;
};

static bool on_a_mine(const struct match *match, int slot, struct point at)
{
    for (int i = 0; i < match->mine_count; i++)
        if (tank_trips(match, slot, at, &match->mines[i]))
            return true;
    return false;
}

/* Adds the trip's end to its way. */
static void arrive(struct planner *planner)
{
    const struct match *match = planner->match;
    struct trip *trip = planner->trip;
    enum material liquid = tank_liquid(match, trip->end);

    trip->way[trip->count++] = trip->end;
    trip->crates |= tank_touched_crates(match, trip->end);
    if (liquid != EMPTY && liquid != planner->began_in && hazard_of(liquid)->burns)
        trip->burnt_by = liquid;
    planner->stopped |= trip->out_of_map || on_a_mine(match, planner->slot, trip->end);
}

static void fall(struct planner *planner, int from_y, struct point to)
{
    struct trip *trip = planner->trip;
    int fall_px = (to.y - from_y) / PIXEL_UNITS;

    trip->fall_px = max(trip->fall_px, fall_px);
    trip->harm = max(trip->harm, tank_fall_harm(planner->match, planner->slot, to, fall_px));
    trip->out_of_map = tank_out_of_map(to);
    trip->end = to;
}

/* Both ways of driving move the trip's end into `column`, or return false if it is too steep. */
static bool drive_level(struct planner *planner, int column)
{
    const struct ground *ground = &planner->match->ground;
    struct point *end = &planner->trip->end;

    if (ground_top(ground, end->x / CELL_UNITS) - ground_top(ground, column) > planner->climb)
        return false;
    end->x = column * CELL_UNITS;
    return true;
}

/* The row that tracks at `row` rise to in a column where they can and the hull fits; or -1. */
static int row_with_room(const struct planner *planner, int column, int row)
{
    int free_rows = 0;

    for (int y = row - 1; y >= row - planner->climb - HULL_ROWS; y--) {
        free_rows = ground_filled(&planner->match->ground, column, y) ? 0 : free_rows + 1;
        if (free_rows == HULL_ROWS)
            return y + HULL_ROWS;
    }
    return -1;
}

/* Whether the front half of the hull could follow its middle into a column, going one `way`. */
static bool hull_can_enter(const struct planner *planner, int column, int way)
{
    int row = planner->trip->end.y / CELL_UNITS;

    for (int ahead = 0; ahead <= HALF_COLUMNS && row >= 0; ahead++)
        row = row_with_room(planner, column + way * ahead, row);
    return row >= 0;
}

static bool drive_over_ground(struct planner *planner, int column)
{
    int row = planner->trip->end.y / CELL_UNITS;

    for (int lift = 0; lift <= planner->climb; lift++) {
        struct point at = {column * CELL_UNITS, (row - lift) * CELL_UNITS};

        if (ground_filled(&planner->match->ground, column, row - 1 - lift))
            continue;
        fall(planner, at.y, tank_drop(planner->match, at));
        return true;
    }
    return false;
}

static bool drive_one_cell(struct planner *planner, int direction)
{
    const struct physics *physics = &planner->match->setup.rules->physics;
    int column = planner->trip->end.x / CELL_UNITS + direction;

    if (physics->edges == EDGES_WRAP)
        column = (column + GRID_WIDTH) % GRID_WIDTH;
    if (column < 0 || column >= GRID_WIDTH)
        return false;
    if (planner->match->setup.rules->moving.solid_hulls &&
        !hull_can_enter(planner, column, direction))
        return false;
    return physics->follow_ground ? drive_over_ground(planner, column)
                                  : drive_level(planner, column);
}

static bool can_pay(const struct planner *planner, int cells)
{
    return planner->trip->drive_left + planner->fuel_cells - planner->paid_cells >= cells;
}

/* Pays for `cells` of driving, from the free drive first and then with fuel. */
static void pay(struct planner *planner, int cells)
{
    int free_cells = min(cells, planner->trip->drive_left);

    planner->trip->drive_left -= free_cells;
    planner->paid_cells += cells - free_cells;
}

static void drive(struct planner *planner, int cells)
{
    const struct match *match = planner->match;
    struct trip *trip = planner->trip;
    int before = trip->cells;
    int goal = min(before + abs(clamp(cells, -GRID_WIDTH, GRID_WIDTH)), GRID_WIDTH);

    while (trip->cells < goal && !planner->stopped && can_pay(planner, 1) &&
           drive_one_cell(planner, sign(cells))) {
        trip->cells++;
        pay(planner, 1);
        arrive(planner);
    }
    if (trip->cells > before && !match->setup.rules->physics.follow_ground)
        fall(planner, trip->end.y,
             tank_reseat(match, trip->end, match->tanks[planner->slot].buried));
}

static bool jump(struct planner *planner, int way)
{
    const struct match *match = planner->match;
    struct trip *trip = planner->trip;
    struct velocity velocity = arc_of_jump(tank_trait(match, planner->slot, TRAIT_LEAP), way);
    int from_y = trip->end.y, cost = match->setup.rules->moving.jump_cost;

    if (planner->stopped || trip->jumps >= tank_trait(match, planner->slot, TRAIT_JUMPS) ||
        !can_pay(planner, cost))
        return false;
    pay(planner, cost);
    trip->jumps++;
    for (int tick = 0; tick < ARC_MAX_TICKS && arc_tick(match, &trip->end, &velocity); tick++)
        arrive(planner);
    fall(planner, from_y, tank_drop(match, tank_on_grid(trip->end)));
    trip->landing = trip->end;
    arrive(planner);
    return true;
}

/* No aftermath says whether a wreck is buried, so its cover is measured here. */
static bool must_dig(const struct match *match, int slot)
{
    if (wreck_fires(match, slot))
        return tank_cover(&match->ground, match->tanks[slot].at) >=
               match->setup.rules->physics.buried_cover;
    return match->tanks[slot].buried && match->setup.rules->ground.dig_first;
}

static bool is_pinned(const struct match *match, int slot)
{
    return must_dig(match, slot) || match_status(match, slot, STATUS_PIN) >= 0;
}

bool trip_can_move(const struct match *match, int slot)
{
    return !is_pinned(match, slot) &&
           (tank_trait(match, slot, TRAIT_DRIVE) > 0 ||
            match_usable_item(match, slot, ITEM_FUEL) >= 0 ||
            (tank_trait(match, slot, TRAIT_JUMPS) > 0 && !match->setup.rules->moving.jump_cost));
}

static void begin(struct trip *trip, struct point at)
{
    trip->cells = trip->jumps = trip->drive_left = trip->fuel = trip->count = 0;
    trip->fall_px = trip->harm = 0;
    trip->out_of_map = trip->digs_out = false;
    trip->burnt_by = EMPTY;
    trip->crates = 0;
    trip->end = trip->landing = at;
}

void trip_plan(const struct match *match, int slot, const struct command *command,
               struct trip *trip)
{
    struct planner planner = {.match = match, .slot = slot, .trip = trip};

    begin(trip, match->tanks[slot].at);
    if (must_dig(match, slot)) {
        trip->digs_out = true;
        trip->end = trip->way[trip->count++] = tank_surface(match, trip->end);
    }
    if (is_pinned(match, slot))
        return;
    trip->drive_left = tank_trait(match, slot, TRAIT_DRIVE);
    if (!command->drive && command->jump_count <= 0)
        return;

    int fuel = match_usable_item(match, slot, ITEM_FUEL), cells_each = 1;
    if (fuel >= 0) {
        int stock = match->players[slot].items[fuel];

        cells_each = match->setup.rules->items[fuel].cells;
        planner.fuel_cells = cells_each * (stock == ENDLESS ? GRID_WIDTH : min(stock, GRID_WIDTH));
    }
    planner.climb = tank_trait(match, slot, TRAIT_CLIMB);
    planner.began_in = tank_liquid(match, trip->end);
    drive(&planner, command->drive);
    for (int i = 0; i < min(command->jump_count, MAX_JUMPS); i++)
        if (jump(&planner, command->jumps[i].way))
            drive(&planner, command->jumps[i].drive);
    trip->fuel = (planner.paid_cells + cells_each - 1) / cells_each;
}
