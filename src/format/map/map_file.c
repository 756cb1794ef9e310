#include "format/map/map_file.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/map/map_ground.h"
#include "format/members.h"
#include "format/translations.h"
#include "sim/field/flag.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MAP_WIND = 20 };

bool map_file_recognise(const json_t *json)
{
    static const char *const own[] = {"shapes", "painted", "spawns", "points",
                                      "bases",  "puzzle",  "sky",    "author"};
    const json_t *ground = json_object_get(json, "ground"); /* a rule set has a "ground" too */

    for (int i = 0; i < COUNT_OF(own); i++)
        if (json_object_get(json, own[i]))
            return true;
    return json_object_get(ground, "landscape") || json_object_get(ground, "picture") ||
           json_object_get(ground, "art") || json_is_array(json_object_get(json, "objects")) ||
           (ground && json_object_get(json, "title"));
}

static struct spot read_spot(struct members *object)
{
    int x = member_needed_number(object, "x", 0, GRID_WIDTH - 1);

    return (struct spot){x, member_number(object, "y", 0, GRID_HEIGHT - 1, ON_TOP)};
}

static void read_spawn(struct map *map, struct members *object, int index)
{
    map->spawns[index].at = read_spot(object);
    map->spawns[index].hp = member_number(object, "hp", 1, MAX_SPAWN_HP, 0);
    map->spawns[index].ally = member_flag(object, "ally", false);
}

static void read_object(struct map *map, struct members *object, int index)
{
    struct map_object *placed = &map->objects[index];
    const char *type = json_string_value(member_get(object, "type"));

    placed->at = read_spot(object);
    if (!member_require(object, "type") ||
        !member_text(object, "type", placed->type, MAP_WORD_SIZE))
        return;
    /* In a stored match, a type with any blank around it but spaces has always placed nothing. */
    type += strspn(type, " ");

    size_t length = strlen(type);
    while (length > 0 && type[length - 1] == ' ')
        length--;
    if (length != strlen(placed->type))
        text_clean(placed->type, MAP_WORD_SIZE, type);
}

static void read_point(struct map *map, struct members *object, int index)
{
    struct flag_site *point = &map->flags[index];

    point->at = read_spot(object);
    member_text(object, "name", point->name, sizeof point->name);
    point->radius =
        member_number(object, "radius", LEAST_FLAG_RADIUS, MOST_FLAG_RADIUS, USUAL_FLAG_RADIUS);
    point->value = member_number(object, "value", 1, MAX_FLAG_VALUE, 1);
    point->asset = (enum asset)member_choice(object, "asset", asset_names, ASSET_NONE);
}

static void read_base(struct map *map, struct members *object, int index)
{
    map->bases[index] = read_spot(object);
}

/*
 * Calls `read` for each of up to `limit` objects in the member `key`. Returns how many there are.
 */
static int read_list(struct map *map, struct members *file, const char *key, size_t limit,
                     void (*read)(struct map *map, struct members *object, int index))
{
    const json_t *list = member_array(file, key, limit);
    size_t mark = problems_enter_key(file->problems, key);

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members object = members_open_element(file->problems, list, i);

        read(map, &object, (int)i);
        members_close(&object);
    }
    problems_leave(file->problems, mark);
    return (int)json_array_size(list);
}

/* Reads the member "puzzle", except for the rules and what depends on them. */
static void read_goal(struct map *map, struct members *file)
{
    static const char *const goals[] = {"destroy", "reach", NULL};
    struct members object = members_open_member(file, "puzzle");
    bool has_target = false;

    map->goal.kind = (enum goal_kind)member_choice(&object, "goal", goals, GOAL_DESTROY);
    map->goal.shots = member_number(&object, "shots", 1, MAX_GOAL_SHOTS, object.json != NULL);
    member_get(&object, "rules");
    member_get(&object, "stock");
    member_get(&object, "class");
    member_array(&object, "solution", MAX_GOAL_SHOTS);
    for (int i = 1; i < map->spawn_count; i++)
        has_target |= !map->spawns[i].ally;
    if (object.json && map->goal.kind == GOAL_REACH && map->spawn_count == 0)
        problems_add(file->problems, _("a puzzle needs a spawn for the player"));
    if (object.json && map->goal.kind != GOAL_REACH && !has_target)
        problems_add(file->problems,
                     _("a puzzle needs a spawn for the player, then one for an enemy"));
    if (map->goal.kind == GOAL_REACH && map->flag_count == 0)
        problems_add_at(file->problems, "goal",
                        _("there is nothing to reach: the map has no point"));
    members_close(&object);
}

static enum sky usual_sky(const json_t *json)
{
    const char *name =
        json_string_value(json_object_get(json_object_get(json, "ground"), "landscape"));
    const struct landscape *landscape = name ? landscape_find(name, NAME_STORED) : NULL;

    return landscape ? landscape->sky : SKY_DUSK;
}

void map_file_draw(struct drawing *drawing, const json_t *json, struct problems *problems)
{
    struct members file =
        members_open(problems, json_is_object(json) ? json : NULL, strlen(problems->path));

    map_ground_draw(drawing, &file);
    file.vague = true; /* map_file_finish() reads the other members */
    members_close(&file);
}

void map_file_finish(struct map *map, struct drawing *drawing, const json_t *json,
                     struct problems *problems)
{
    struct members file = members_open(problems, json, strlen(problems->path));

    memset(map, 0, sizeof *map);
    if (member_number(&file, "format", 1, INT32_MAX, 1) > MAP_FILE_FORMAT)
        problems_add_at(problems, "format", _("this file needs a newer version of Neodeol"));
    member_text(&file, "title", map->title, sizeof map->title);
    member_text(&file, "author", map->author, sizeof map->author);
    member_text(&file, "blurb", map->blurb, sizeof map->blurb);
    member_get(&file, "ground");
    member_get(&file, "shapes");
    map_ground_paint(drawing, &file);
    drawing_to_ground(drawing, &map->ground);
    map->sky = (enum sky)member_choice(&file, "sky", sky_names, (int)usual_sky(json));
    map->steady_wind = member_get(&file, "wind");
    map->wind = member_number(&file, "wind", -MAX_MAP_WIND, MAX_MAP_WIND, 0);
    map->spawn_count = read_list(map, &file, "spawns", MOST_SPAWNS, read_spawn);
    map->object_count = read_list(map, &file, "objects", MAX_MAP_OBJECTS, read_object);
    map->has_objects = member_get(&file, "objects");
    map->flag_count = read_list(map, &file, "points", MAX_FLAGS, read_point);
    map->base_count = read_list(map, &file, "bases", SIDES, read_base);
    read_goal(map, &file);
    map->steady_wind |= map->goal.shots > 0;
    translations_read(problems, member_get(&file, "translations"));
    members_close(&file);
    size_t packed = json_dumpb(json, NULL, 0, JSON_COMPACT);

    if (packed > MAP_MAX_PACKED)
        problems_add(
            problems,
            _("it packs into %1$zu KiB, past the limit of %2$d: its ground needs less fine detail"),
            (packed + 1023) / 1024, MAP_MAX_PACKED / 1024);
}

struct map *map_file_load(const json_t *json, struct problems *problems)
{
    struct map *map = xcalloc(1, sizeof *map);
    struct drawing *drawing = xcalloc(1, sizeof *drawing);
    size_t before = problems->count;

    map_file_draw(drawing, json, problems);
    map_file_finish(map, drawing, json, problems);
    free(drawing);
    if (problems->count == before && map->ground.height == 0)
        problems_add(problems, _("the map has no ground at all"));
    if (problems->count == before && before < MAX_PROBLEMS)
        return map;
    free(map);
    return NULL;
}
