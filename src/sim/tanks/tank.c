#include "sim/tanks/tank.h"

#include "base/arith.h"
#include "ground/planes.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/traits.h"
#include "sim/trig.h"

#include <stdlib.h>

enum {
    HULL_CELLS = (2 * HALF_COLUMNS + 1) * HULL_ROWS,
    ALL_ACROSS = (2 << 2 * HALF_COLUMNS) - 1,
    PROBE_OFFSET = 168, /* units to either side, where the tracks feel the ground */
    PROBE_DEPTH = 16,   /* rows */
    MAX_TILT = 140,
    PICKUP_UNITS = 3 * TANK_HALF_WIDTH,
};

struct point tank_on_grid(struct point at)
{
    return (struct point){clamp(floor_div(at.x, CELL_UNITS), 0, GRID_WIDTH - 1) * CELL_UNITS,
                          floor_div(at.y, CELL_UNITS) * CELL_UNITS};
}

/* A bit for each cell of a material in a row across the hull, from the left. EMPTY asks for any
 * ground. */
static inline __attribute__((always_inline)) unsigned
cells_across(const struct ground *ground, struct point at, int rows_up, enum material material)
{
    int x = at.x / CELL_UNITS - HALF_COLUMNS, y = at.y / CELL_UNITS - rows_up;

    if (y < 0 || y >= GRID_HEIGHT || x < -2 * HALF_COLUMNS || x >= GRID_WIDTH)
        return 0;

    int word = plane_word(x, y), skipped = (x + 64) % 64;
    uint64_t first =
        material == EMPTY ? ground_filled_cells(ground, word) : cells_of(ground, word, material);
    uint64_t second = material == EMPTY ? ground_filled_cells(ground, word + NEXT_STRIP)
                                        : cells_of(ground, word + NEXT_STRIP, material);

    return (first >> skipped | second << 1 << (63 - skipped)) & ALL_ACROSS;
}

int tank_cover(const struct ground *ground, struct point at)
{
    int filled = 0;

    for (int up = 1; up <= HULL_ROWS; up++)
        filled += count_cells(cells_across(ground, at, up, EMPTY));
    return 1000 * filled / HULL_CELLS;
}

int tank_load(const struct ground *ground, struct point at)
{
    int load = 0;

    for (int dx = -HALF_COLUMNS; dx <= HALF_COLUMNS; dx++)
        for (int up = 1; up <= TANK_LOAD_ROWS; up++) {
            if (ground_filled(ground, at.x / CELL_UNITS + dx, at.y / CELL_UNITS - up))
                load++;
            else if (up > HULL_ROWS)
                break;
        }
    return load;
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
    int low = 0, high = rise ? MAX_TILT : 0;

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

int tank_aim_tilt(const struct match *match, struct point at)
{
    return match->setup.rules->moving.level_aim ? 0 : tank_tilt(&match->ground, at);
}

int tank_face_opponents(const struct match *match, int slot, int x, int angle)
{
    bool ahead = false, behind = false;

    for (int other = 0; other < match->setup.player_count; other++) {
        bool faced = (match->tanks[other].at.x > x) == (angle < ANGLE_UP);

        if (match->tanks[other].alive && match_opposed(match, slot, other)) {
            ahead |= faced;
            behind |= !faced;
        }
    }
    return behind && !ahead ? ANGLE_MAX - angle : angle;
}

int tank_resting_angle(const struct match *match, int slot)
{
    const struct tank *tank = &match->tanks[slot];
    int angle = match->players[slot].angle;

    return tank->last_weapon < 0 ? tank_face_opponents(match, slot, tank->at.x, angle) : angle;
}

/* The place at `length` units along a barrel that points at the angle `world` from its `root`. */
static struct point along_barrel(struct point root, int world, int length)
{
    return (struct point){root.x + floor_div(length * cosine(world), TRIG_ONE),
                          root.y - floor_div(length * sine(world), TRIG_ONE)};
}

static bool is_in_ground(const struct ground *ground, struct point at)
{
    return ground_filled(ground, floor_div(at.x, CELL_UNITS), floor_div(at.y, CELL_UNITS));
}

/* How much of a barrel reaches before it would pass from open air into ground. */
static int free_barrel(const struct ground *ground, struct point root, int world)
{
    enum { STEP = CELL_UNITS / 2 };

    if (is_in_ground(ground, root))
        return TANK_BARREL;
    for (int length = STEP; length <= TANK_BARREL; length += STEP)
        if (is_in_ground(ground, along_barrel(root, world, length)))
            return length - STEP;
    return TANK_BARREL;
}

struct muzzle tank_muzzle(const struct match *match, struct point at, int angle)
{
    int tilt = tank_aim_tilt(match, at);
    int world = clamp(angle - tilt, 0, ANGLE_MAX);
    struct point root = {at.x + floor_div(TANK_HEIGHT * sine(tilt), TRIG_ONE),
                         at.y - floor_div(TANK_HEIGHT * cosine(tilt), TRIG_ONE)};
    int length = match->setup.rules->moving.solid_hulls ? free_barrel(&match->ground, root, world)
                                                        : TANK_BARREL;

    return (struct muzzle){along_barrel(root, world, length), world};
}

int tank_distance(struct point at, struct point from)
{
    return point_distance(tank_middle(at), from);
}

/* A tank that rides the ground also slips off a ledge that holds only one end of it. */
bool tank_has_footing(const struct match *match, struct point at)
{
    unsigned under = cells_across(&match->ground, at, 0, EMPTY);
    bool left = under & ALL_ACROSS >> HALF_COLUMNS, right = under >> HALF_COLUMNS;

    return match->setup.rules->ground.ride ? left && right : left || right;
}

struct point tank_drop(const struct match *match, struct point at)
{
    while (!tank_out_of_map(at) && !tank_has_footing(match, at))
        at.y += CELL_UNITS;
    return at;
}

struct point tank_reseat(const struct match *match, struct point at, bool buried)
{
    const struct rules *rules = match->setup.rules;

    at = tank_drop(match, at);
    if (tank_out_of_map(at) || rules->ground.dig_first)
        return at;
    while (tank_cover(&match->ground, at) >= rules->physics.buried_cover) {
        at.y -= CELL_UNITS;
        if (!(buried && rules->physics.dig_out))
            break;
    }
    return at;
}

struct point tank_surface(const struct match *match, struct point at)
{
    while (ground_filled(&match->ground, at.x / CELL_UNITS, at.y / CELL_UNITS - 1) ||
           tank_cover(&match->ground, at) >= match->setup.rules->physics.buried_cover)
        at.y -= CELL_UNITS;
    return at;
}

int tank_ground_harm(const struct match *match, int tank, int harm)
{
    int most = match->setup.rules->ground.max_harm;

    return (most ? min(harm, most) : harm) * tank_trait(match, tank, TRAIT_GROUND_HARM) / PERCENT;
}

int tank_crush_harm(const struct match *match, int tank, int cells, int rows)
{
    int force = isqrt((int64_t)cells * rows);

    return tank_ground_harm(match, tank, force * match->setup.rules->ground.crush_harm / PERCENT);
}

int tank_fall_harm(const struct match *match, int tank, struct point at, int fall_px)
{
    const struct rules *rules = match->setup.rules;
    int harm = (fall_px - rules->physics.safe_fall) * rules->physics.fall_harm / PERCENT;

    if (harm <= 0)
        return 0;
    harm = tank_ground_harm(match, tank, harm);
    for (int layer = 0; layer < LIQUIDS; layer++)
        if (hazard_of(liquid_of_layer(layer))->cushions &&
            tank_is_in(match, at, liquid_of_layer(layer)))
            return harm * (PERCENT - rules->liquids.fall_cut) / PERCENT;
    return harm;
}

bool tank_stands_on(const struct match *match, struct point at, enum material material)
{
    return cells_across(&match->ground, at, material_is_liquid(material), material) != 0;
}

bool tank_is_in(const struct match *match, struct point at, enum material material)
{
    return cells_across(&match->ground, at, HULL_ROWS / 2, material) != 0;
}

/* Whether burning timber lies within FLAME_CELLS of the hull of a tank at `at`. */
static bool is_by_burning_timber(const struct ground *ground, struct point at)
{
    enum { FLAME_CELLS = 4 };

    for (int side = -1; ground->timber_may_burn && side <= 1; side += 2) {
        struct point shifted = {at.x + side * FLAME_CELLS * CELL_UNITS, at.y};

        for (int up = 1 - FLAME_CELLS; up <= HULL_ROWS + FLAME_CELLS; up++)
            if (cells_across(ground, shifted, up, BURNING_TIMBER))
                return true;
    }
    return false;
}

enum material tank_liquid(const struct match *match, struct point at)
{
    const struct ground *ground = &match->ground;
    enum material over_it = EMPTY;

    for (int layer = 0; layer < LIQUIDS; layer++) {
        enum material liquid = liquid_of_layer(layer);

        if (ground->liquids[layer].volume == 0)
            continue;
        if (hazard_of(liquid)->burns) {
            for (int up = 1; up <= HULL_ROWS; up++)
                if (cells_across(ground, at, up, liquid))
                    return liquid;
        } else if (cells_across(ground, at, HULL_ROWS, liquid)) {
            over_it = liquid;
        }
    }
    return is_by_burning_timber(ground, at) ? BURNING_OIL : over_it;
}

bool tank_trips(const struct match *match, int slot, struct point at, const struct mine *mine)
{
    return !match_allied(match, slot, mine->owner) &&
           tank_distance(at, mine->at) < match->setup.rules->projectiles[mine->projectile].sense;
}

unsigned tank_touched_crates(const struct match *match, struct point at)
{
    const struct rules *rules = match->setup.rules;
    unsigned touched = 0;

    for (int i = MAX_PLAYERS; rules->object_count > 0 && i < MAX_TANKS; i++) {
        const struct tank *object = &match->tanks[i];

        if (object->alive && abs(object->at.x - at.x) <= PICKUP_UNITS &&
            rules->objects[object->type].content_count > 0 &&
            tank_distance(at, tank_middle(object->at)) <= PICKUP_UNITS)
            touched |= 1u << i;
    }
    return touched;
}
