#include "workshop/map_draft.h"

#include "base/memory.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/art.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "landscape/strata.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_TWIN_GAP = 24 }; /* columns between a mark and its twin */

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

bool map_draft_has_goal(const struct map_draft *self)
{
    return json_object_get(draft_json(self->draft), "puzzle");
}

/* Loads `file`, a built-in set's ID or a whole mod, unless it is loaded. Takes neither JSON. */
static bool load_rules(struct map_draft *self, json_t *name, json_t *file, struct error *error)
{
    if (!json_equal(file, self->rules_file)) {
        struct header header;

        header_init(&header);
        content_set_rules(&header, file);

        const struct rules *rules = content_borrow_rules(&header, error);
        header_free(&header);
        if (!rules)
            return false;
        content_return_rules(self->rules);
        self->rules = rules;
        json_decref(self->rules_file);
        self->rules_file = json_incref(file);
    }
    json_incref(name);
    json_decref(self->rules_name);
    self->rules_name = name;
    return true;
}

bool map_draft_use_rules(struct map_draft *self, const char *name, struct error *error)
{
    json_t *file = content_named_rules(name, self->draft->path, error), *text = json_string(name);
    bool ok = file && load_rules(self, text, file, error);

    json_decref(file);
    json_decref(text);
    return ok;
}

/* Rules that cannot be had are among the map's mistakes, and the last good ones stay in use. */
static void read_rules(struct map_draft *self)
{
    json_t *name = json_object_get(json_object_get(draft_json(self->draft), "puzzle"), "rules");
    json_t *file = json_object_get(json_object_get(self->whole, "puzzle"), "rules");
    struct error ignored;

    if (json_is_string(file) || json_is_object(file))
        load_rules(self, name, file, &ignored);
    else if (map_draft_has_goal(self)) /* one that names none has the first edition */
        map_draft_use_rules(self, builtin_find("rules", CONTENT_USUAL_RULES)->id, &ignored);
    if (!self->rules)
        map_draft_use_rules(self, builtin_find_typed("rules", CONTENT_USUAL_RULES)->id, &ignored);
}

/* Makes `cells` the base with what is painted over it, where LAND is still LAND. */
static void read_painting(struct map_draft *self)
{
    const json_t *painted = json_object_get(self->whole, "painted");
    json_int_t top = json_integer_value(json_object_get(painted, "top"));
    struct problems ignored = {0}; /* map_file_finish() reports them */

    memcpy(self->cells.cells, self->base.cells, sizeof self->cells.cells);
    art_read(&self->cells, json_object_get(painted, "art"),
             top > 0 && top < GRID_HEIGHT ? (int)top : 0, &ignored);
    problems_clear(&ignored);
}

void map_draft_read(struct map_draft *self)
{
    json_t *file = draft_json(self->draft), *whole = json_copy(file);

    if (!self->drawn || !same_member(file, self->drawn, "ground") ||
        !same_member(file, self->drawn, "shapes") ||
        (self->picture.reading == READING_NEAREST &&
         !json_object_get(file, "painted") != !json_object_get(self->drawn, "painted"))) {
        problems_clear(&self->base_mistakes);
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
    problems_clear(&self->mistakes);
    for (size_t i = 0; i < self->base_mistakes.count; i++)
        problems_adopt(&self->mistakes, &self->base_mistakes.list[i]);
    content_take_in_rules(whole, self->draft->path, &self->mistakes);
    memcpy(self->laid.cells, self->base.cells, sizeof self->laid.cells);
    map_file_finish(&self->map, &self->laid, whole, &self->mistakes);
    read_painting(self);
    read_rules(self);
}

void map_draft_free(struct map_draft *self)
{
    problems_clear(&self->base_mistakes);
    problems_clear(&self->mistakes);
    json_decref(self->whole);
    json_decref(self->drawn);
    json_decref(self->rules_name);
    json_decref(self->rules_file);
    content_return_rules(self->rules);
}

static void adopt(struct map_draft *self, json_t *file)
{
    draft_change(self->draft, file);
    map_draft_read(self);
}

void map_draft_preview(struct map_draft *self, const struct map_stroke *stroke,
                       struct ground *ground)
{
    memcpy(self->laid.cells, self->cells.cells, sizeof self->laid.cells);
    if (stroke)
        map_stroke_draw(&self->laid, stroke);
    strata_lay(&self->laid);
    drawing_to_ground(&self->laid, ground);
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

/* Takes `file`, a copy of the present version, and makes it the next with `cells` written in. */
static void adopt_with_painting(struct map_draft *self, json_t *file)
{
    json_t *painted = art_write_changes(&self->base, &self->cells);

    if (painted) {
        name_the_reading(self, file);
        json_object_set_new(file, "painted", painted);
    } else {
        json_object_del(file, "painted");
    }
    adopt(self, file);
}

void map_draft_keep_painting(struct map_draft *self)
{
    adopt_with_painting(self, json_copy(draft_json(self->draft)));
}

static bool append_mark(json_t *file, enum mark_kind kind, struct spot at, const char *type,
                        struct error *error)
{
    const json_t *old = json_object_get(file, lists[kind].key);

    if (json_array_size(old) >= (size_t)lists[kind].most)
        return error_set(error, _("A map can have only %d marks of this kind."), lists[kind].most);
    json_t *list = json_is_array(old) ? json_deep_copy(old) : json_array();

    json_array_append_new(list, json_pack("{s:s*, s:i, s:i}", "type",
                                          kind == MARK_OBJECT ? type : NULL, "x", at.x, "y", at.y));
    json_object_set_new(file, lists[kind].key, list);
    return true;
}

static bool append_mark_and_twin(json_t *file, enum mark_kind kind, struct spot at,
                                 const char *type, bool mirrored, struct error *error)
{
    struct spot twin = spot_mirrored(at);

    return append_mark(file, kind, at, type, error) &&
           (!mirrored || abs(twin.x - at.x) < LEAST_TWIN_GAP ||
            append_mark(file, kind, twin, type, error));
}

/* An object is left out where its part of the structure is: off the map, or past the mirror. */
static bool append_stamped_objects(json_t *file, const struct map_stroke *stamp,
                                   struct error *error)
{
    struct pose pose = map_stroke_pose(stamp);

    for (int i = 0; i < stamp->structure->object_count; i++) {
        const struct structure_object *object = &stamp->structure->objects[i];
        struct spot at = pose_cell(&pose, object->at);

        if (ground_contains(at.x, at.y) &&
            (!stamp->mirrored || spots_share_a_half(at, stamp->from)) &&
            !append_mark_and_twin(file, MARK_OBJECT, at, object->type, stamp->mirrored, error))
            return false;
    }
    return true;
}

bool map_draft_paint(struct map_draft *self, const struct map_stroke *stroke, struct error *error)
{
    json_t *file = json_copy(draft_json(self->draft));

    if (stroke->kind == MAP_STROKE_STAMP && !append_stamped_objects(file, stroke, error)) {
        json_decref(file);
        return false;
    }
    map_stroke_draw(&self->cells, stroke);
    adopt_with_painting(self, file);
    return true;
}

bool map_draft_settle(struct map_draft *self)
{
    struct ground *ground = xcalloc(1, sizeof *ground);

    map_make(&self->map, ground, self->rules->ground.neck);
    bool moved = ground_checksum(ground) != ground_checksum(&self->map.ground);

    if (moved) {
        drawing_from_ground(&self->cells, ground);
        map_draft_keep_painting(self);
    }
    free(ground);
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
                        const char *type, bool mirrored, struct error *error)
{
    json_t *file = json_copy(draft_json(self->draft));

    if (!append_mark_and_twin(file, kind, at, type, mirrored, error)) {
        json_decref(file);
        return false;
    }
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
