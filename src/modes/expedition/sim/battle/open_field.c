#include "modes/expedition/sim/battle/open_field.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/field/flag.h"
#include "sim/round.h"
#include "sim/tanks/placing.h"
#include "sim/tanks/tank.h"

enum { PLACE_SALT = 0xE620 };

/* In cells from the player's side of the map. */
enum {
    PLAYER_AT = 130,
    CONVOY_AT = 190,
    HOLD_AT = 330,
    CONVOY_TO = 580,
    CROSS_TO = 770,
    ENEMIES_FROM = 470,
    ENEMIES_TO = 900,
    TOWER_AT = 640,
    JITTER = 60,
};

enum { FLAG_RADIUS = 48, TOWER_HEIGHT = 96, TOWER_WIDTH = 26, DECK_WIDTH = 50, DECK_ROWS = 16 };
enum { ESCAPE_CELLS = 280, DRY_ROWS = 24, BOSS_FLOOD_RISE = 12, FLOOD_WARNING = 6 };

static int column(const struct stop *stop, int cells)
{
    return chance(stop->seed, 0, PLACE_SALT, 0) % 2 ? GRID_WIDTH - 1 - cells : cells;
}

/* A mast of rock on a footing that reaches the bedrock, with a deck on top. */
static void build_tower(struct ground *ground, int x)
{
    int top = max(ground_top(ground, x) - TOWER_HEIGHT, 2 * DECK_ROWS);

    for (int at = x - TOWER_WIDTH / 2; at < x + TOWER_WIDTH / 2; at++)
        for (int y = top; y < GRID_HEIGHT && ground_at(ground, at, y) != BEDROCK; y++)
            ground_set(ground, at, y, ROCK);
    ground_set_box(ground, x - DECK_WIDTH / 2, x + DECK_WIDTH / 2, top, top + DECK_ROWS, ROCK);
    landscape_settle(ground, 0);
}

static void make_ground(struct match *match, const struct stop *stop)
{
    struct setup *setup = &match->setup;
    enum objective objective = stop->plan->objective;

    setup->map = stop->kind == STOP_BOSS || !stop->landscape
                     ? setup->mode_maps[stop->region - expedition_rules(setup->rules)->regions]
                     : NULL;
    setup->landscape = setup->map ? NULL : landscape_find(stop->landscape, NAME_STORED);
    setup_make_ground(setup, stop->seed, &match->ground);
    if (objective == OBJECTIVE_OUTLAST || objective == OBJECTIVE_CROSS ||
        objective == OBJECTIVE_HOLD || objective == OBJECTIVE_ESCORT)
        round_lay_road(match);
    if (objective == OBJECTIVE_TOPPLE)
        build_tower(&match->ground, column(stop, TOWER_AT));
}

static int cells_to(const struct stop *stop, const struct lineup *lineup, int slot)
{
    const struct battle_plan *plan = stop->plan;
    int from = plan->objective == OBJECTIVE_ESCORT ? CONVOY_TO + 2 * FLAG_RADIUS : ENEMIES_FROM;
    int band = (ENEMIES_TO - from) / max(lineup->enemy_count, 1);

    if (slot == 0)
        return PLAYER_AT;
    if (slot > lineup->enemy_count)
        return CONVOY_AT;
    if (plan->objective == OBJECTIVE_TOPPLE)
        return slot == 1 ? TOWER_AT : TOWER_AT + (slot % 2 ? -1 : 1) * (slot / 2) * 2 * JITTER;
    return from + (slot - 1) * band +
           (int)(chance(stop->seed, slot, PLACE_SALT, 0) % (uint32_t)band);
}

static void place(struct match *match, const struct stop *stop, const struct lineup *lineup,
                  int slot)
{
    const struct map *map = match->setup.map;
    struct spot spot = {column(stop, cells_to(stop, lineup, slot)), ON_TOP};

    if (map && slot < map->spawn_count)
        place_tank(match, slot, map->spawns[slot].at);
    else if (stop->plan->objective == OBJECTIVE_TOPPLE && slot == 1)
        place_tank(match, slot, spot);
    else
        place_tank_near(match, slot, spot);
}

/* A flood that rises to a little below the highest ground that the player can get to in time. */
static struct flood flood_to_outlast(const struct match *match, const struct stop *stop)
{
    int x = match->tanks[PLAYER].at.x / CELL_UNITS, highest = GRID_HEIGHT, lowest = 0;

    for (int at = max(x - ESCAPE_CELLS, 0); at < min(x + ESCAPE_CELLS, GRID_WIDTH); at++)
        highest = min(highest, ground_top(&match->ground, at));
    for (int slot = 0; slot < match->setup.player_count; slot++)
        lowest = max(lowest, match->tanks[slot].at.y / CELL_UNITS);

    int top = highest + max(DRY_ROWS, (match->tanks[0].at.y / CELL_UNITS - highest) / 3);
    int rises = max(2 * stop->plan->turns - FLOOD_WARNING, 1);
    return (struct flood){stop->region->theatre.liquid, 2, FLOOD_WARNING,
                          max((lowest - top) / rises + 1, 2), top};
}

static void set_objective(struct match *match, const struct stop *stop)
{
    static const int flags[OBJECTIVES] = {
        [OBJECTIVE_CROSS] = CROSS_TO, [OBJECTIVE_HOLD] = HOLD_AT, [OBJECTIVE_ESCORT] = CONVOY_TO};
    enum objective objective = stop->plan->objective;

    if (flags[objective])
        flag_plant(match, &(struct flag_site){.at = {column(stop, flags[objective]), ON_TOP},
                                              .radius = FLAG_RADIUS});
    if (objective == OBJECTIVE_OUTLAST)
        match->flood = flood_to_outlast(match, stop);
    if (objective == OBJECTIVE_BOSS)
        match->flood = (struct flood){stop->region->theatre.liquid,
                                      2 * battle_rules(match->setup.rules)->turns, FLOOD_WARNING,
                                      BOSS_FLOOD_RISE, 0};
}

void open_field_set(struct match *match, const struct stop *stop, const struct lineup *lineup)
{
    make_ground(match, stop);
    for (int slot = 0; slot < match->setup.player_count; slot++)
        place(match, stop, lineup, slot);
    set_objective(match, stop);
}
