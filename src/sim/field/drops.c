#include "sim/field/drops.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/mode.h"
#include "sim/tanks/object.h"
#include "sim/tanks/tank.h"

#include <limits.h>
#include <stdlib.h>

enum {
    DROP_SALT = 0xD809,
    CANDIDATES = 24,
    MARGIN = 24,     /* columns, from the sides of the map */
    ELBOW_ROOM = 30, /* columns, from any tank or object */
    NEAR_COLUMNS = 44,
    REACHABLE_COLUMNS = 100,
};

static struct point top_of(const struct match *match, int column)
{
    struct spot from = {column, landscape_drop_row(match->setup.landscape)};

    return (struct point){column * CELL_UNITS, spot_row(&match->ground, from) * CELL_UNITS};
}

static int columns_between(struct point a, struct point b)
{
    return abs(a.x - b.x) / CELL_UNITS;
}

static bool is_free(const struct match *match, struct point at)
{
    for (int tank = 0; tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive && columns_between(match->tanks[tank].at, at) < ELBOW_ROOM)
            return false;
    return !tank_out_of_map(at) && tank_liquid(match, at) == EMPTY;
}

/* The living player with least HP, who most needs a reason to take a risk. */
static int weakest(const struct match *match)
{
    int found = match->active;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive &&
            (!match->tanks[found].alive || match->tanks[slot].hp < match->tanks[found].hp))
            found = slot;
    return found;
}

/*
 * How good `at` is for a crate. The best place is a full move from `from`, toward the middle and
 * downhill, where slides and floods go.
 */
static int worth_as_prize(struct point from, struct point at)
{
    return min(at.y - from.y, 2 * ELBOW_ROOM * CELL_UNITS) / CELL_UNITS -
           2 * abs(columns_between(from, at) - REACHABLE_COLUMNS) -
           abs(at.x - MAP_UNITS / 2) / CELL_UNITS / 2;
}

static int worth_as_hazard(struct point from, struct point at)
{
    return -abs(tank_distance(from, at) / CELL_UNITS - NEAR_COLUMNS);
}

/* The best of some columns picked by chance. Returns false if none of them is free. */
static bool choose_place(const struct match *match, const struct drop *drop, struct point from,
                         int number, struct point *place)
{
    int best = INT_MIN, first = from.x / CELL_UNITS - 2 * REACHABLE_COLUMNS;

    for (int i = 0; i < CANDIDATES; i++) {
        int band = 4 * REACHABLE_COLUMNS / CANDIDATES;
        uint32_t roll = chance(match->setup.map_seed ^ DROP_SALT, match->turn, number, i);
        int column = first + i * band + (int)(roll % (uint32_t)band);

        if (column < MARGIN || column >= GRID_WIDTH - MARGIN)
            continue;

        struct point at = top_of(match, column);
        int worth = (drop->near_tank ? worth_as_hazard : worth_as_prize)(from, at);
        if (worth > best && is_free(match, at)) {
            best = worth;
            *place = at;
        }
    }
    return best > INT_MIN;
}

static void place_listed(struct match *match, const struct map_object objects[], int count)
{
    for (const struct map_object *object = objects; object < objects + count; object++) {
        int type = rules_find_object(match->setup.rules, object->type);
        struct point at = {object->at.x * CELL_UNITS,
                           spot_row(&match->ground, object->at) * CELL_UNITS};

        if (type >= 0)
            object_place(match, type, NOBODY, at);
    }
}

/* Sides that fight for flags start huddled at their bases, where one barrel would set off all. */
static void scatter(struct match *match)
{
    const struct rules *rules = match->setup.rules;
    bool by_flags = match->setup.mode->drops_at_flags;
    int places = by_flags ? match->flag_count : match->setup.player_count, number = 0;
    struct point at;

    for (const struct drop *drop = rules->drops; drop < rules->drops + rules->drop_count; drop++)
        for (int i = 0; i < drop->start * places; i++)
            if (choose_place(match, drop,
                             by_flags ? match->flags[i % places].at : match->tanks[i % places].at,
                             number++, &at))
                object_place(match, drop->object, NOBODY, at);
}

void drops_place_held(struct match *match, const struct layout *layout)
{
    struct map_object held[MAX_LAYOUT_OBJECTS];

    place_listed(match, held, layout_objects(layout, held));
}

void drops_begin_round(struct match *match, const struct layout *layout)
{
    const struct map *map = match->setup.map;

    if (layout)
        drops_place_held(match, layout);
    if (map && map->has_objects)
        place_listed(match, map->objects, map->object_count);
    else if (!match->setup.mode->bare)
        scatter(match);
}

void drops_take_turn(struct turn *turn, struct match *match)
{
    const struct rules *rules = match->setup.rules;
    struct point at;

    for (int i = 0; i < rules->drop_count && !match->setup.mode->bare; i++) {
        const struct drop *drop = &rules->drops[i];

        if (drop->every && match->round_turn % drop->every == 0 &&
            choose_place(match, drop, match->tanks[weakest(match)].at, i, &at))
            object_arrive(turn, match, drop->object, NOBODY, at);
    }
}
