#include "sim/shots/motion.h"

#include "base/arith.h"
#include "base/hash.h"
#include "ground/liquid.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum {
    FLOOR_UNITS = GRID_HEIGHT * CELL_UNITS,
    SAFE_TICKS = 8,    /* the ticks for which a missile passes through the tank that fired it */
    SURFACE_CELLS = 5, /* how far round a bounce the slope is felt */
    ROLL_SIGHT = 8,    /* how far down a roller looks */
};

void flight_space_init(struct flight_space *space, const struct match *match, uint32_t seed,
                       struct point shooter)
{
    *space = (struct flight_space){
        .match = match,
        .rules = match->setup.rules,
        .ground = &match->ground,
        .seed = seed,
        .wind = match->wind,
        .ceiling = ground_skyline(&match->ground) * CELL_UNITS,
    };
    for (int slot = 0; slot < MAX_TANKS; slot++) {
        struct point at = slot == match->active ? shooter : match->tanks[slot].at;

        if (!match->tanks[slot].alive)
            continue;
        space->tanks[space->tank_count++] = (struct obstacle){at, slot};
        space->ceiling = min(space->ceiling, at.y - TANK_HEIGHT);
    }
}

static struct point centre_of(struct point cell)
{
    return (struct point){cell.x * CELL_UNITS + CELL_UNITS / 2,
                          cell.y * CELL_UNITS + CELL_UNITS / 2};
}

static const struct projectile *kind_of(const struct missile *missile,
                                        const struct flight_space *space)
{
    return &space->rules->projectiles[missile->projectile];
}

/* Whether a tank that the missile can hit overlaps the box between two corners. */
static inline bool tank_within(const struct missile *missile, const struct flight_space *space,
                               struct point low, struct point high)
{
    if (!kind_of(missile, space)->hits_tanks)
        return false;
    for (int i = 0; i < space->tank_count; i++) {
        const struct obstacle *tank = &space->tanks[i];

        if (high.x >= tank->at.x - TANK_HALF_WIDTH && low.x <= tank->at.x + TANK_HALF_WIDTH &&
            high.y >= tank->at.y - TANK_HEIGHT && low.y <= tank->at.y &&
            (tank->slot != missile->source || missile->age >= SAFE_TICKS))
            return true;
    }
    return false;
}

/* Whether any of the cells from `low` to `high` is filled, asked of 64 columns at a time. */
static inline bool ground_within(const struct ground *ground, struct point low, struct point high)
{
    int left = max(low.x, 0), right = min(high.x, GRID_WIDTH - 1);
    int top = max(low.y, 0), bottom = min(high.y, GRID_HEIGHT - 1);

    for (int x = left; x <= right; x = (x | 63) + 1) {
        uint64_t columns = UINT64_MAX << x % 64 & UINT64_MAX >> (63 - min(right, x | 63) % 64);

        for (int y = bottom; y >= top; y--)
            if (ground_filled_cells(ground, plane_word(x, y)) & columns)
                return true;
    }
    return false;
}

/* Most ticks are spent in open air, and need not be walked point by point. */
static inline bool way_is_clear(const struct missile *missile, const struct flight_space *space,
                                struct point to)
{
    struct point low = {min(missile->at.x, to.x), min(missile->at.y, to.y)};
    struct point high = {max(missile->at.x, to.x), max(missile->at.y, to.y)};

    if (high.y < space->ceiling)
        return true;
    return high.y < FLOOR_UNITS && !tank_within(missile, space, low, high) &&
           !ground_within(space->ground, point_cell(low), point_cell(high));
}

/* The velocity of a missile in its next tick. */
static inline struct velocity accelerated(const struct missile *missile,
                                          const struct flight_space *space)
{
    const struct physics *physics = &space->rules->physics;
    const struct projectile *kind = kind_of(missile, space);
    struct velocity velocity = missile->velocity;
    int pull = physics->wind_pull * abs(space->wind) * kind->drag;
    int push = pull * (missile->age + 1) / (4 * PERCENT) - pull * missile->age / (4 * PERCENT);

    velocity.x = clamp(velocity.x + sign(space->wind) * push, -MAX_SPEED, MAX_SPEED);
    velocity.y = min(velocity.y + physics->gravity * kind->weight / PERCENT, MAX_SPEED);

    int keep = PERCENT - space->rules->liquids.drag;
    struct point cell = point_cell(missile->at);
    if (keep < PERCENT && liquid_at(space->ground, cell.x, cell.y) != EMPTY)
        velocity = (struct velocity){velocity.x * keep / PERCENT, velocity.y * keep / PERCENT};
    return velocity;
}

static void meet_edge(struct missile *missile, enum edges edges)
{
    int x = missile->at.x;

    if (edges == EDGES_OPEN || (x >= 0 && x < MAP_UNITS))
        return;
    if (edges == EDGES_BOUNCE) {
        missile->at.x = x < 0 ? -1 - x : 2 * MAP_UNITS - 1 - x;
        missile->velocity.x = -missile->velocity.x;
    } else {
        missile->at.x = x < 0 ? x + MAP_UNITS : x - MAP_UNITS;
    }
    missile->clear = missile->at;
}

/* Mirrors the velocity in the surface, which faces away from the filled cells round about. */
static void rebound(struct missile *missile, const struct flight_space *space)
{
    struct point cell = point_cell(missile->at), normal = {0, 0};
    struct velocity in = missile->velocity, out = {-in.x, -in.y};
    int keep = kind_of(missile, space)->rebound;

    for (int dy = -SURFACE_CELLS; dy <= SURFACE_CELLS; dy++)
        for (int dx = -SURFACE_CELLS; dx <= SURFACE_CELLS; dx++)
            if (ground_filled(space->ground, cell.x + dx, cell.y + dy))
                normal = (struct point){normal.x - dx, normal.y - dy};

    int dot = in.x * normal.x + in.y * normal.y;
    if (dot < 0) {
        int square = normal.x * normal.x + normal.y * normal.y;

        out.x = in.x - floor_div(2 * dot * normal.x, square);
        out.y = in.y - floor_div(2 * dot * normal.y, square);
    }
    missile->velocity.x = clamp(floor_div(out.x * keep, PERCENT), -MAX_SPEED, MAX_SPEED);
    missile->velocity.y = clamp(floor_div(out.y * keep, PERCENT), -MAX_SPEED, MAX_SPEED);
    missile->bounces++;
}

/* Takes a tick of flight in steps of less than a cell, up to the first collision. */
static enum progress feel_way(struct missile *missile, const struct flight_space *space)
{
    struct point from = missile->at;
    struct velocity velocity = missile->velocity;
    int steps = (abs(velocity.x) + abs(velocity.y)) / CELL_UNITS + 1;

    for (int step = 1; step <= steps; step++) {
        struct point at = {from.x + floor_div(velocity.x * step, steps),
                           from.y + floor_div(velocity.y * step, steps)};
        struct point cell = point_cell(at);

        missile->at = at;
        if (at.y >= FLOOR_UNITS)
            return PROGRESS_LOST;
        if (ground_filled(space->ground, cell.x, cell.y)) {
            if (missile->bounces == kind_of(missile, space)->bounces)
                return PROGRESS_STRUCK;
            rebound(missile, space);
            return PROGRESS_BOUNCED;
        }
        if (tank_within(missile, space, at, at))
            return PROGRESS_STRUCK;
        missile->clear = at;
    }
    return PROGRESS_MOVED;
}

static enum progress fly(struct missile *missile, const struct flight_space *space)
{
    enum progress progress = PROGRESS_MOVED;

    missile->at = missile->clear; /* out of the ground, if it has just bounced */
    missile->velocity = accelerated(missile, space);

    struct point to = {missile->at.x + missile->velocity.x, missile->at.y + missile->velocity.y};
    if (way_is_clear(missile, space, to))
        missile->at = missile->clear = to;
    else
        progress = feel_way(missile, space);
    if (progress == PROGRESS_MOVED)
        meet_edge(missile, space->rules->physics.edges);
    if (++missile->age == MAX_FLIGHT_TICKS && progress != PROGRESS_STRUCK)
        return PROGRESS_LOST;
    return progress;
}

static enum progress enter(struct missile *missile, const struct flight_space *space,
                           struct point cell)
{
    missile->at = missile->clear = centre_of(cell);

    bool struck = tank_within(missile, space, missile->at, missile->at);
    missile->age++;
    return struck ? PROGRESS_STRUCK : PROGRESS_MOVED;
}

/* A burrower's velocity only gives its direction: it goes one cell a tick along the longer axis. */
static enum progress burrow(struct missile *missile, const struct flight_space *space)
{
    struct velocity way = missile->velocity;
    struct point cell = point_cell(missile->at);
    int longer = max(abs(way.x), abs(way.y)), age = missile->age;

    cell.x += way.x * (age + 1) / longer - way.x * age / longer;
    cell.y += way.y * (age + 1) / longer - way.y * age / longer;
    if (cell.y >= GRID_HEIGHT || ground_at(space->ground, cell.x, cell.y) == BEDROCK)
        return PROGRESS_BLOCKED;
    return enter(missile, space, cell);
}

static int roll_rating(const struct ground *ground, int x, int y)
{
    int run = 0;

    if (x < 0 || x >= GRID_WIDTH || y == GRID_HEIGHT - 1 || ground_filled(ground, x, y))
        return 0;
    while (run < ROLL_SIGHT && y + 1 + run >= 0 && y + 1 + run < GRID_HEIGHT &&
           !ground_filled(ground, x, y + 1 + run))
        run++;
    return 1 + run;
}

static enum progress roll(struct missile *missile, const struct flight_space *space)
{
    struct point cell = point_cell(missile->at);

    if (cell.y < GRID_HEIGHT - 1 && !ground_filled(space->ground, cell.x, cell.y + 1))
        return enter(missile, space, (struct point){cell.x, cell.y + 1});

    int left = roll_rating(space->ground, cell.x - 1, cell.y);
    int right = roll_rating(space->ground, cell.x + 1, cell.y);
    if (left == 0 && right == 0)
        return PROGRESS_BLOCKED;
    if (left == right)
        cell.x += chance(space->seed, cell.x, cell.y, missile->age) % 2 ? 1 : -1;
    else
        cell.x += sign(right - left);
    return enter(missile, space, cell);
}

/* A walker's velocity only gives its side. It falls, or goes a cell that way and up any step. */
static enum progress walk(struct missile *missile, const struct flight_space *space)
{
    const struct projectile *kind = kind_of(missile, space);
    struct point cell = point_cell(missile->at);
    int ahead = cell.x + sign(missile->velocity.x);

    if (!ground_filled(space->ground, cell.x, cell.y + 1)) {
        enum progress progress = enter(missile, space, (struct point){cell.x, cell.y + 1});

        return cell.y + 1 < GRID_HEIGHT ? progress : PROGRESS_LOST;
    }
    for (int y = cell.y; y >= cell.y - kind->climb && ahead >= 0 && ahead < GRID_WIDTH; y--) {
        if (y < cell.y && ground_filled(space->ground, cell.x, y))
            break;
        if (!ground_filled(space->ground, ahead, y))
            return enter(missile, space, (struct point){ahead, y});
    }
    if (missile->bounces == kind->reversals)
        return PROGRESS_BLOCKED;
    missile->bounces++;
    missile->velocity.x = -missile->velocity.x;
    missile->age++;
    return PROGRESS_BOUNCED;
}

static struct velocity burrow_direction(enum heading heading, struct velocity velocity)
{
    if (heading == HEADING_ALONG && (velocity.x || velocity.y))
        return velocity;
    if (heading == HEADING_AHEAD)
        return (struct velocity){velocity.x < 0 ? -CELL_UNITS : CELL_UNITS, 0};
    return (struct velocity){0, heading == HEADING_UP ? -CELL_UNITS : CELL_UNITS};
}

void motion_begin(struct missile *missile, const struct rules *rules)
{
    const struct projectile *kind = &rules->projectiles[missile->projectile];

    if (kind->motion == MOTION_BURROW || kind->motion == MOTION_ROLL)
        missile->at = missile->clear = centre_of(point_cell(missile->at));
    else
        missile->at = missile->clear;
    if (kind->motion == MOTION_BURROW)
        missile->velocity = burrow_direction(kind->heading, missile->velocity);
}

static bool is_in_flight(const struct missile *missile, const struct projectile *kind)
{
    return kind->motion == MOTION_FLY || kind->motion == MOTION_BOUNCE ||
           (kind->motion == MOTION_WALK && !missile->landed_at);
}

/* With its calls inlined, this function keeps its copy of the missile in registers. */
__attribute__((flatten)) int motion_coast(struct missile *missile, const struct flight_space *space,
                                          struct point points[restrict], int most, bool to_apex)
{
    const struct projectile *kind = kind_of(missile, space);
    bool has_edges = space->rules->physics.edges != EDGES_OPEN;
    int count = 0;

    if (kind->fuse)
        most = min(most, kind->fuse - missile->age);
    most = min(most, MAX_FLIGHT_TICKS - 1 - missile->age);
    if (!is_in_flight(missile, kind) || missile->resting || most <= 0)
        return 0;

    struct missile own = *missile;
    for (own.at = own.clear; count < most; own.age++) {
        struct velocity velocity = accelerated(&own, space);
        struct point to = {own.at.x + velocity.x, own.at.y + velocity.y};

        if ((to_apex && velocity.y >= 0) || (has_edges && (to.x < 0 || to.x >= MAP_UNITS)) ||
            !way_is_clear(&own, space, to))
            break;
        own.velocity = velocity;
        points[count++] = own.at = to;
    }
    own.clear = own.at;
    *missile = own;
    return count;
}

static bool met_ground(const struct missile *missile, const struct flight_space *space,
                       enum progress progress)
{
    return progress == PROGRESS_STRUCK && !tank_within(missile, space, missile->at, missile->at);
}

/* Flies a walker, and stands it up where it meets the ground. */
static enum progress fly_to_land(struct missile *missile, const struct flight_space *space)
{
    enum progress progress = fly(missile, space);

    if (!met_ground(missile, space, progress))
        return progress;
    missile->landed_at = missile->age;
    missile->at = missile->clear;
    missile->velocity = burrow_direction(HEADING_AHEAD, missile->velocity);
    return PROGRESS_BOUNCED;
}

static enum progress move(struct missile *missile, const struct flight_space *space)
{
    const struct projectile *kind = kind_of(missile, space);

    if (is_in_flight(missile, kind))
        return kind->motion == MOTION_WALK ? fly_to_land(missile, space) : fly(missile, space);
    if (missile->age - missile->landed_at == kind->range)
        return PROGRESS_SPENT;
    if (kind->motion == MOTION_WALK)
        return walk(missile, space);
    return kind->motion == MOTION_BURROW ? burrow(missile, space) : roll(missile, space);
}

/* A missile with a fuse rests wherever one without would end, unless it has struck a tank. */
static enum progress burn_fuse(struct missile *missile, const struct flight_space *space)
{
    if (missile->age == kind_of(missile, space)->fuse)
        return PROGRESS_SPENT;
    if (missile->resting) {
        missile->age++;
        return PROGRESS_MOVED;
    }

    enum progress progress = move(missile, space);
    if (progress == PROGRESS_BLOCKED || progress == PROGRESS_SPENT)
        missile->age++;
    else if (!met_ground(missile, space, progress))
        return progress;
    missile->resting = true;
    return progress == PROGRESS_SPENT ? PROGRESS_MOVED : PROGRESS_BOUNCED;
}

enum progress motion_tick(struct missile *missile, const struct flight_space *space)
{
    return kind_of(missile, space)->fuse ? burn_fuse(missile, space) : move(missile, space);
}
