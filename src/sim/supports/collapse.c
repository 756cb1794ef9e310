#include "sim/supports/collapse.h"

#include "ground/liquid.h"
#include "ground/planes.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"

enum {
    BLOCK_UNITS = BLOCK_SIDE * CELL_UNITS,
    HULL_BLOCKS = TANK_HEIGHT / BLOCK_UNITS,
    HULL_CELLS_ACROSS = 2 * TANK_HALF_WIDTH / CELL_UNITS + 1,
    HULL_COLUMNS = HULL_CELLS_ACROSS / BLOCK_SIDE,
    EXPLOSIVE_MARGIN =
        8,            /* cells beyond a crater's rim within which its blast destroys an explosive */
    MOST_LINKS = 3,   /* settlings in one chain */
    LIQUID_SHARE = 4, /* a load is called a liquid if one part in this many is */
    WORK_ANCHORING = 60,
};

struct explosive explosive_of_hook(const struct rules *rules, struct hook hook)
{
    struct explosive explosive = {0};

    for (int i = hook.first; i < hook.first + hook.count; i++) {
        const struct hook_action *action = &rules->actions[i];

        if (action->verb == DO_CARVE)
            explosive.radius = max(explosive.radius, action->radius);
        if (action->verb == DO_BLAST && action->amount > explosive.damage) {
            explosive.damage = action->amount;
            explosive.reach = action->reach;
        }
    }
    return explosive;
}

struct explosive explosive_of(const struct match *match, int tank)
{
    const struct rules *rules = match->setup.rules;

    if (tank < MAX_PLAYERS || !match->tanks[tank].alive)
        return (struct explosive){0};
    return explosive_of_hook(rules,
                             rules->objects[match->tanks[tank].type].kit.hooks[KIT_ON_DEATH]);
}

void collapse_site_make(struct collapse_site *site, const struct match *match)
{
    miniature_make(&site->miniature, &match->ground);
}

static int harm_of_explosives(const struct match *match, unsigned explosives, struct point at)
{
    int harm = 0;

    for (; explosives; explosives &= explosives - 1) {
        int tank = first_cell(explosives);
        struct explosive explosive = explosive_of(match, tank);
        int distance = tank_distance(at, tank_middle(match->tanks[tank].at));

        if (explosive.reach > 0 && distance < explosive.reach)
            harm += explosive.damage * (explosive.reach - distance) / explosive.reach;
    }
    return harm;
}

/* The first row of blocks, from `row` down, that is solid in a column; or BLOCK_ROWS. */
static int floor_under(const struct block_map *map, int column, int row)
{
    while (row < BLOCK_ROWS && !blocks_have(&map->solid, column, row))
        row++;
    return row;
}

/* The solid blocks that lie in one column of a hull whose floor is `row`, and on it without a gap.
 */
static int load_on(const struct block_map *map, int column, int row)
{
    int load = 0;

    for (int up = 1; up <= TANK_LOAD_ROWS / BLOCK_SIDE; up++) {
        if (blocks_have(&map->solid, column, row - up))
            load++;
        else if (up > HULL_BLOCKS)
            break;
    }
    return load;
}

/* The rows of cells by which ground fell to the block row `roof` of a tank in a block column. */
static int height_of_fall(const struct block_map *before, const struct block_map *after,
                          const struct ground_rules *rules, int column, int roof)
{
    int reach = rules->crush_reach / BLOCK_SIDE;

    for (int row = 0; row < roof; row++) {
        int taken = 0;

        for (int x = column - reach; x <= column + reach; x++)
            taken += blocks_have(&before->solid, x, row) && !blocks_have(&after->solid, x, row);
        if (taken * BLOCK_SIDE >= rules->crush_width)
            return (roof - row) * BLOCK_SIDE;
    }
    return 0;
}

/* The HP that a tank loses in each turn to the liquid round a hull whose floor is `row`. */
static int harm_of_liquid(const struct match *match, int tank, const struct block_map *map,
                          int column, int row)
{
    enum material at_tracks = block_map_liquid(map, column, row - 1);

    return hazard_harm(
        match, tank,
        hazard_of(at_tracks)->burns ? at_tracks : block_map_liquid(map, column, row - HULL_BLOCKS));
}

struct peril collapse_peril(const struct collapse_site *site, const struct match *match,
                            const struct collapse *collapse, int tank, struct point at)
{
    const struct block_map *before = &site->miniature.before, *after = &collapse->shift.after;
    const struct physics *physics = &match->setup.rules->physics;
    struct peril peril = {.blast = harm_of_explosives(match, collapse->explosives, at)};
    int column = clamp(at.x / BLOCK_UNITS, 0, BLOCK_COLUMNS - 1), row = at.y / BLOCK_UNITS;
    int stood = BLOCK_ROWS, rests = BLOCK_ROWS, load = 0, cover = 0;

    /* A tank rests on the highest ground under its hull. */
    for (int x = column - HULL_COLUMNS / 2; x <= column + HULL_COLUMNS / 2; x++) {
        int floor = floor_under(before, x, row);

        stood = min(stood, floor);
        rests = min(rests, floor_under(after, x, floor));
    }
    if (stood == BLOCK_ROWS)
        return peril;
    if (rests == BLOCK_ROWS)
        return (struct peril){.fall = match->tanks[tank].hp};
    for (int x = column - HULL_COLUMNS / 2; x <= column + HULL_COLUMNS / 2; x++) {
        load += load_on(after, x, rests) - load_on(before, x, stood);
        cover += min(load_on(after, x, rests), HULL_BLOCKS);
    }
    peril.fall = tank_fall_harm(match, tank, at, (rests - stood) * BLOCK_UNITS / PIXEL_UNITS);
    if (load > 0) {
        peril.burial =
            tank_crush_harm(match, tank, load * BLOCK_SIDE * HULL_CELLS_ACROSS / HULL_COLUMNS,
                            height_of_fall(before, after, &match->setup.rules->ground, column,
                                           stood - HULL_BLOCKS));
        if (!match->tanks[tank].buried &&
            1000 * cover >= physics->buried_cover * HULL_BLOCKS * HULL_COLUMNS)
            peril.burial += tank_ground_harm(match, tank, physics->burial_harm);
    }
    peril.liquid = max(harm_of_liquid(match, tank, after, column, rests) -
                           max(harm_of_liquid(match, tank, before, column, stood), 0),
                       0);
    return peril;
}

/*
 * Sets off each explosive that has lost its HP, to other explosives or to `harm`, which has an
 * entry for each of match.tanks. Returns whether any went off.
 */
static bool set_off(struct collapse_site *site, const struct match *match,
                    struct collapse *collapse, const int harm[MAX_TANKS])
{
    for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++) {
        struct explosive explosive = explosive_of(match, tank);
        struct point at = match->tanks[tank].at, middle = tank_middle(at);

        if (collapse->explosives >> tank & 1 || (explosive.radius == 0 && explosive.damage == 0) ||
            harm[tank] + harm_of_explosives(match, collapse->explosives, at) <
                match->tanks[tank].hp)
            continue;
        collapse->explosives |= 1u << tank;
        ground_carve(&site->blasted, middle.x / CELL_UNITS, middle.y / CELL_UNITS,
                     explosive.radius);
        set_off(site, match, collapse, harm);
        return true;
    }
    return false;
}

/* Counts what has moved, by the material that the ground has in the middle of each block. */
static void name_load(struct collapse *collapse, const struct ground *ground)
{
    int cells[MATERIALS] = {0}, most = 0;

    for (int row = 0; row < BLOCK_ROWS; row++) {
        for (int i = 0; i < BLOCK_ROW_WORDS; i++) {
            for (uint64_t rest = collapse->shift.left.words[row][i]; rest; rest &= rest - 1) {
                int x = (64 * i + first_cell(rest)) * BLOCK_SIDE + BLOCK_SIDE / 2;
                int y = row * BLOCK_SIDE + BLOCK_SIDE / 2;

                cells[ground_filled(ground, x, y) ? ground_at(ground, x, y)
                                                  : liquid_at(ground, x, y)] += BLOCK_CELLS;
            }
        }
    }
    collapse->solid = collapse->liquid = 0;
    collapse->load = EMPTY;
    for (enum material material = 0; material < MATERIALS; material++) {
        bool liquid = material_is_liquid(material);
        int weight = cells[material] * (liquid ? LIQUID_SHARE - 1 : 1);

        if (material == EMPTY)
            continue;
        *(liquid ? &collapse->liquid : &collapse->solid) += cells[material];
        if (weight > most) {
            most = weight;
            collapse->load = material;
        }
    }
}

void collapse_foresee(struct collapse_site *site, const struct match *match, struct spot at,
                      int radius, struct collapse *collapse)
{
    struct point middle = {at.x * CELL_UNITS, at.y * CELL_UNITS};
    int harm[MAX_TANKS] = {0};

    collapse->at = at;
    collapse->radius = radius;
    collapse->explosives = 0;
    ground_copy(&site->blasted, &match->ground);
    ground_carve(&site->blasted, at.x, at.y, radius);
    for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++)
        if (tank_distance(match->tanks[tank].at, middle) <=
            (radius + EXPLOSIVE_MARGIN) * CELL_UNITS)
            harm[tank] = match->tanks[tank].hp;
    set_off(site, match, collapse, harm);
    for (int link = 1;; link++) {
        ground_anchor(&site->blasted);
        site->miniature.work += WORK_ANCHORING;
        miniature_settle(&site->miniature, &match->ground, &site->blasted, &collapse->shift);
        for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++) {
            if (!match->tanks[tank].alive)
                continue;

            struct peril peril = collapse_peril(site, match, collapse, tank, match->tanks[tank].at);
            harm[tank] = peril_harm(&peril) - peril.blast;
        }
        if (link == MOST_LINKS || !set_off(site, match, collapse, harm))
            break;
    }
    name_load(collapse, &match->ground);
}
