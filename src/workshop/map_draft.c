#include "workshop/map_draft.h"

#include "base/memory.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/art.h"
#include "format/rules/rule_file.h"
#include "game/content.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *key;
    int most;
} lists[MARK_KINDS] = {
    {"spawns", MOST_SPAWNS}, {"objects", MAX_MAP_OBJECTS}, {"points", MAX_FLAGS}, {"bases", SIDES}};

static bool same_member(const json_t *a, const json_t *b, const char *key)
{
    return json_object_get(a, key) == json_object_get(b, key) ||
           json_equal(json_object_get(a, key), json_object_get(b, key));
}

static void clear(struct problems *problems)
{
    struct error ignored;

    problems_finish(problems, &ignored);
    *problems = (struct problems){0};
}

void map_draft_read(struct map_draft *self)
{
    json_t *file = draft_json(self->draft), *whole = json_copy(file);

    if (!self->drawn || !same_member(file, self->drawn, "ground") ||
        !same_member(file, self->drawn, "shapes") ||
        (self->picture.reading == READING_NEAREST &&
         !json_object_get(file, "painted") != !json_object_get(self->drawn, "painted"))) {
        clear(&self->base_mistakes);
        json_decref(whole);
        whole = json_deep_copy(file);
        self->picture = content_take_in_picture(whole, self->draft->path, &self->base_mistakes);
        map_file_draw(&self->base, whole, &self->base_mistakes);
        json_decref(self->drawn);
        self->drawn = json_incref(file);
    } else if (json_object_get(self->whole, "ground")) {
        json_object_set(whole, "ground", json_object_get(self->whole, "ground"));
    }
    json_decref(self->whole);
    self->whole = whole;
    clear(&self->mistakes);
    for (size_t i = 0; i < self->base_mistakes.count; i++)
        problems_adopt(&self->mistakes, &self->base_mistakes.list[i]);
    content_take_in_rules(whole, self->draft->path, &self->mistakes);
    memcpy(self->cells.cells, self->base.cells, sizeof self->cells.cells);
    map_file_finish(&self->map, &self->cells, whole, &self->mistakes);
}

void map_draft_free(struct map_draft *self)
{
    clear(&self->base_mistakes);
    clear(&self->mistakes);
    json_decref(self->whole);
    json_decref(self->drawn);
}

static void adopt(struct map_draft *self, json_t *file)
{
    draft_change(self->draft, file);
    map_draft_read(self);
}

void map_draft_stroke(struct map_draft *self, struct spot from, struct spot to, int radius,
                      enum material material)
{
    drawing_line(&self->cells, from, to, radius, (struct pigment){(int)material, ANY_MATERIAL});
    drawing_to_ground(&self->cells, &self->map.ground);
}

void map_draft_fill(struct map_draft *self, struct spot at, enum material material)
{
    drawing_fill(&self->cells, at, (int)material);
    drawing_to_ground(&self->cells, &self->map.ground);
}

/*
 * Adding "painted" to a map that names no reading would change how its picture is read, to the
 * nearest colours. So the present reading is named first.
 */
static void name_the_reading(const struct map_draft *self, json_t *file)
{
    if (self->picture.reading != READING_AUTO)
        return;
    json_t *ground = json_copy(json_object_get(file, "ground"));

    json_object_set_new(ground, "reading", json_string(picture_readings[READING_AUTO]));
    json_object_set_new(file, "ground", ground);
}

void map_draft_keep_painting(struct map_draft *self)
{
    json_t *file = json_copy(draft_json(self->draft)),
           *painted = art_write_changes(&self->base, &self->cells);

    if (painted) {
        name_the_reading(self, file);
        json_object_set_new(file, "painted", painted);
    } else {
        json_object_del(file, "painted");
    }
    adopt(self, file);
}

bool map_draft_settle(struct map_draft *self)
{
    struct rules *rules = rule_file_builtin(builtin_find_typed("rules", CONTENT_USUAL_RULES)->id);
    struct ground *ground = xcalloc(1, sizeof *ground);

    map_make(&self->map, ground, rules->ground.neck);
    bool moved = ground_checksum(ground) != ground_checksum(&self->map.ground);

    if (moved) {
        drawing_from_ground(&self->cells, ground);
        map_draft_keep_painting(self);
    }
    free(ground);
    free(rules);
    return moved;
}

int map_draft_mark_count(const struct map_draft *self, enum mark_kind kind)
{
    const struct map *map = &self->map;
    const int counts[MARK_KINDS] = {map->spawn_count, map->object_count, map->flag_count,
                                    map->base_count};

    return counts[kind];
}

struct spot map_draft_mark_spot(const struct map_draft *self, struct map_mark mark)
{
    const struct map *map = &self->map;
    struct spot spot = mark.kind == MARK_SPAWN    ? map->spawns[mark.index].at
                       : mark.kind == MARK_OBJECT ? map->objects[mark.index].at
                       : mark.kind == MARK_FLAG   ? map->flags[mark.index].at
                                                  : map->bases[mark.index];

    return (struct spot){spot.x, spot_row(&map->ground, spot)};
}

bool map_draft_add_mark(struct map_draft *self, enum mark_kind kind, struct spot at,
                        const char *type, struct error *error)
{
    const json_t *old = json_object_get(draft_json(self->draft), lists[kind].key);

    if (json_array_size(old) >= (size_t)lists[kind].most)
        return error_set(error, _("A map can have only %d marks of this kind."), lists[kind].most);
    json_t *file = json_copy(draft_json(self->draft)),
           *list = json_is_array(old) ? json_deep_copy(old) : json_array();

    json_array_append_new(list, json_pack("{s:s*, s:i, s:i}", "type",
                                          kind == MARK_OBJECT ? type : NULL, "x", at.x, "y", at.y));
    json_object_set_new(file, lists[kind].key, list);
    adopt(self, file);
    return true;
}

void map_draft_remove_mark(struct map_draft *self, struct map_mark mark)
{
    json_t *file = json_deep_copy(draft_json(self->draft)),
           *list = json_object_get(file, lists[mark.kind].key);

    json_array_remove(list, (size_t)mark.index);
    if (json_array_size(list) == 0)
        json_object_del(file, lists[mark.kind].key);
    adopt(self, file);
}

json_t *map_draft_mark_json(const json_t *file, struct map_mark mark)
{
    return json_array_get(json_object_get(file, lists[mark.kind].key), (size_t)mark.index);
}
