#include "workshop/map_check.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/problems.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "game/map_warnings.h"
#include "game/mode_game.h"
#include "ground/liquid.h"
#include "landscape/drawing.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>
#include <string.h>

enum { NOTICEABLE_CELLS = 200 };

static void check_rest(const struct map *map, const struct ground *rested,
                       struct problems *warnings)
{
    struct fall fall = map_fall(map, rested);

    if (fall.moved >= NOTICEABLE_CELLS)
        problems_add_at(warnings, "ground",
                        _("it is not at rest: %1$d cells fall, flow or crumble before play, from x "
                          "%2$d, y %3$d down"),
                        fall.moved, fall.first.x, fall.first.y);
}

static bool has_ground(const struct ground *ground)
{
    for (int x = 0; x < GRID_WIDTH; x++)
        if (ground_top(ground, x) < GRID_HEIGHT)
            return true;
    return false;
}

static void check_numbers(const struct map *map, const struct rules *rules,
                          struct problems *warnings)
{
    if (abs(map->wind) > rules->max_wind)
        problems_add_at(warnings, "wind", _("under %1$s it blows no harder than %2$d"), rules->name,
                        rules->max_wind);
    if (map->spawn_count == 1 && map->goal.shots == 0)
        problems_add_at(warnings, "spawns", _("one is too few for any match, so it is not used"));
    if (map->base_count == 1)
        problems_add_at(warnings, "bases", _("one is too few for any match, so it is not used"));
    for (int i = 0; i < map->spawn_count; i++)
        for (int j = i + 1; j < map->spawn_count; j++)
            if (abs(map->spawns[i].at.x - map->spawns[j].at.x) < HULL_ROWS &&
                abs(map->spawns[i].at.y - map->spawns[j].at.y) < HULL_ROWS)
                problems_add_at(warnings, "spawns", _("[%1$d] and [%2$d] are in the same place"), i,
                                j);
}

static void check_spot(const struct ground *ground, struct spot spot, struct problems *warnings)
{
    int row = spot_row(ground, spot);
    enum material touched = liquid_at(ground, spot.x, row - 1);
    enum material over = liquid_at(ground, spot.x, row - HULL_ROWS);

    if (row >= GRID_HEIGHT)
        problems_add(warnings, _("there is no ground under it"));
    else if (hazard_of(touched)->burns)
        problems_add(warnings, "%s", _(hazard_of(touched)->warning));
    else if (over != EMPTY && !hazard_of(over)->burns)
        problems_add(warnings, "%s", _(hazard_of(over)->warning));
}

/* Marks as LAND all that can be dug, driven or shot into from the sky: only bedrock stops that. */
static void mark_reachable(struct drawing *drawing, const struct ground *ground)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            drawing->cells[y][x] = ground_at(ground, x, y) == BEDROCK ? BEDROCK : ROCK;
    for (int x = 0; x < GRID_WIDTH; x++)
        if (drawing->cells[0][x] == ROCK)
            drawing_fill(drawing, (struct spot){x, 0}, LAND);
}

/* Checks the spot of entry `index` of a list. `reachable` is NULL if it need not be reachable. */
static void check_entry(const struct ground *ground, const struct drawing *reachable,
                        const char *list, int index, struct spot spot, struct problems *warnings)
{
    size_t mark = problems_enter_key(warnings, list);
    int row = spot_row(ground, spot);

    problems_enter_index(warnings, (size_t)index);
    check_spot(ground, spot, warnings);
    if (reachable && row > 0 && row < GRID_HEIGHT && reachable->cells[row - 1][spot.x] != LAND)
        problems_add(warnings, _("nobody can reach it: it is sealed in by bedrock"));
    problems_leave(warnings, mark);
}

static void check_objects(const struct map *map, const struct ground *ground,
                          const struct rules *rules, struct problems *warnings)
{
    for (int i = 0; i < map->object_count; i++) {
        check_entry(ground, NULL, "objects", i, map->objects[i].at, warnings);
        if (rules_find_object(rules, map->objects[i].type) < 0) {
            size_t mark = problems_enter_key(warnings, "objects");

            problems_enter_index(warnings, (size_t)i);
            problems_add_at(warnings, "type",
                            _("%1$s has no object \"%2$s\", so only a mod that has will place it"),
                            rules->name, map->objects[i].type);
            problems_leave(warnings, mark);
        }
    }
}

/* A puzzle's own rules, for content_return_rules(). Any other map gets the usual ones, as does a
 * broken puzzle. */
static const struct rules *rules_for(const json_t *whole)
{
    const json_t *goal = json_object_get(whole, "puzzle"), *named = json_object_get(goal, "rules");
    const char *name = json_is_string(named) ? json_string_value(named) : CONTENT_USUAL_RULES;
    struct problems problems = {0}; /* the mode's own check reports them */
    const struct rules *rules = json_is_object(named) ? rule_file_load(named, &problems)
                                : goal                ? content_builtin_set(name)
                                                      : NULL;

    problems_clear(&problems);
    return rules ? rules
                 : content_builtin_set(builtin_find_typed("rules", CONTENT_USUAL_RULES)->id);
}

void map_check(const struct map *map, const json_t *whole, struct problems *warnings,
               struct problems *mistakes)
{
    const struct rules *rules = rules_for(whole);
    struct ground *ground = xcalloc(1, sizeof *ground);
    struct drawing *reachable = xcalloc(1, sizeof *reachable);

    map_make(map, ground, rules->ground.neck);
    mark_reachable(reachable, ground);
    if (!has_ground(ground))
        problems_add_at(mistakes, "ground",
                        _("all of it falls out of the map: it needs bedrock or land under it"));
    map_warn(map, ground, warnings);
    check_rest(map, ground, warnings);
    check_numbers(map, rules, warnings);
    /* Where there is a goal, sealing a tank in is a fair way to keep shells from it. */
    for (int i = 0; i < map->spawn_count; i++)
        check_entry(ground, i > 0 && map->goal.shots > 0 ? NULL : reachable, "spawns", i,
                    map->spawns[i].at, warnings);
    for (int i = 0; i < map->flag_count; i++)
        check_entry(ground, reachable, "points", i, map->flags[i].at, warnings);
    for (int i = 0; i < map->base_count; i++)
        check_entry(ground, reachable, "bases", i, map->bases[i], warnings);
    check_objects(map, ground, rules, warnings);
    for (int i = 0; mode_table[i]; i++)
        if (mode_game(mode_table[i])->check_map)
            mode_table[i]->game->check_map(map, whole, warnings, mistakes);
    free(reachable);
    free(ground);
    content_return_rules(rules);
}
