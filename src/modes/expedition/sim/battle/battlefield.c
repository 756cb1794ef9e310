#include "modes/expedition/sim/battle/battlefield.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/battle/foes.h"
#include "sim/flag.h"
#include "sim/round.h"
#include "sim/tanks/object.h"
#include "sim/tanks/placing.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

#include <string.h>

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
enum { ESCAPE_CELLS = 280, DRY_ROWS = 24, BOSS_FLOOD_RISE = 12, FLOOD_WARNING = 6, BESIDE = 44 };

static int column(const struct stop *stop, int cells)
{
    return chance(stop->seed, 0, PLACE_SALT, 0) % 2 ? GRID_WIDTH - 1 - cells : cells;
}

/* A mast of rock on a footing that reaches the bedrock, with a deck on top. */
static void build_tower(struct ground *ground, int x)
{
    struct settling settling;
    int top = max(ground_top(ground, x) - TOWER_HEIGHT, 2 * DECK_ROWS);

    for (int at = x - TOWER_WIDTH / 2; at < x + TOWER_WIDTH / 2; at++)
        for (int y = top; y < GRID_HEIGHT && ground_at(ground, at, y) != BEDROCK; y++)
            ground_set(ground, at, y, ROCK);
    ground_set_box(ground, x - DECK_WIDTH / 2, x + DECK_WIDTH / 2, top, top + DECK_ROWS, ROCK);
    landscape_settle(ground, 0, &settling);
}

static void make_ground(struct match *match, const struct stop *stop)
{
    struct setup *setup = &match->setup;
    enum objective objective = stop->plan->objective;

    setup->map_seed = stop->seed;
    setup->map = stop->kind == STOP_BOSS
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

static void equip(struct match *match, const struct stop *stop, int slot)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);
    const struct enemy *enemy = stop_enemy(match->setup.rules, stop, slot);
    struct start *start = &match->setup.starts[slot];
    bool hostile = slot <= stop->plan->enemy_count;

    *start = (struct start){.has_gold = true,
                            .has_class = true,
                            .tank_class = enemy->tank_class,
                            .upgrade_count = enemy->upgrade_count};
    memcpy(start->upgrades, enemy->upgrades, sizeof enemy->upgrades);
    for (int i = 0; hostile && i < match->setup.tier - 1; i++)
        if (content->tiers[i].enemy_upgrade >= 0)
            start->upgrades[start->upgrade_count++] = content->tiers[i].enemy_upgrade;
    match->setup.teams[slot] = hostile;
    match_init_player(match, slot);
}

static int cells_to(const struct stop *stop, int slot)
{
    const struct battle_plan *plan = stop->plan;
    int from = plan->objective == OBJECTIVE_ESCORT ? CONVOY_TO + 2 * FLAG_RADIUS : ENEMIES_FROM;
    int band = (ENEMIES_TO - from) / max(plan->enemy_count, 1);

    if (slot == 0)
        return PLAYER_AT;
    if (slot > plan->enemy_count)
        return CONVOY_AT;
    if (plan->objective == OBJECTIVE_TOPPLE)
        return slot == 1 ? TOWER_AT : TOWER_AT + (slot % 2 ? -1 : 1) * (slot / 2) * 2 * JITTER;
    return from + (slot - 1) * band +
           (int)(chance(stop->seed, slot, PLACE_SALT, 0) % (uint32_t)band);
}

static void place(struct match *match, const struct stop *stop, int slot)
{
    const struct map *map = match->setup.map;
    struct spot spot = {column(stop, cells_to(stop, slot)), ON_TOP};

    if (map && slot < map->spawn_count)
        place_tank(match, slot, map->spawns[slot].at);
    else if (stop->plan->objective == OBJECTIVE_TOPPLE && slot == 1)
        place_tank(match, slot, spot);
    else
        place_tank_near(match, slot, spot);

    struct tank *tank = &match->tanks[slot];
    match->spawns[slot] = tank->at.x / CELL_UNITS;
    match->players[slot].angle = tank->at.x < MAP_UNITS / 2 ? ANGLE_MAX / 4 : ANGLE_MAX * 3 / 4;
}

/* Gives an enemy its object, and its own HP in place of its class's. Upgrades still add to them. */
static void finish_enemy(struct match *match, const struct stop *stop, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct enemy *enemy = stop_enemy(rules, stop, slot);
    struct tank *tank = &match->tanks[slot];
    int usual = rules->traits[TRAIT_HP] + rules->classes[enemy->tank_class].kit.traits[TRAIT_HP];
    int way = sign(match->tanks[0].at.x - tank->at.x);

    if (enemy->hp > 0)
        tank->hp = tank->full_hp = max(tank->full_hp - usual + enemy->hp, 1);
    if (enemy->object >= 0)
        object_place(match, enemy->object, slot,
                     (struct point){tank->at.x + way * BESIDE * CELL_UNITS, 0});
}

/* A flood that rises to a little below the highest ground that the player can get to in time. */
static struct flood flood_to_outlast(const struct match *match, const struct stop *stop)
{
    int x = match->spawns[0], highest = GRID_HEIGHT, lowest = 0;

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
    if (stop->plan->status >= 0)
        match->tanks[0].statuses[stop->plan->status] = ENDLESS;
}

void battlefield_set(struct match *match)
{
    struct stop stop = stop_current(match);
    int hp = match->tanks[0].hp,
        count = 1 + stop.plan->enemy_count + (stop.plan->objective == OBJECTIVE_ESCORT);

    make_ground(match, &stop);
    memset(match->tanks, 0, sizeof match->tanks);
    match->setup.player_count = count;
    for (int slot = 1; slot < count; slot++)
        equip(match, &stop, slot);
    for (int slot = 0; slot < count; slot++)
        place(match, &stop, slot);
    for (int slot = 1; slot < count; slot++)
        finish_enemy(match, &stop, slot);
    match->tanks[0].hp = min(hp, match->tanks[0].full_hp);
    set_objective(match, &stop);
}

void battlefield_preview(struct match *copy, int step, int row)
{
    expedition_to_change(copy)->stop_count = step + 1;
    expedition_to_change(copy)->stops[step].row = row;
    match_begin_round(copy);
}
