#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/bracing.h"
#include "format/map/map_file.h"
#include "game/content.h"
#include "game/map_warnings.h"
#include "game/own_files.h"
#include "game/packs.h"
#include "os/file.h"

#include <stdlib.h>

void content_set_map(struct header *header, const char *name, json_t *file)
{
    text_clean(header->map, sizeof header->map, name);
    json_decref(header->map_file);
    header->map_file = file;
    header->map_warning_count = 0;
}

void content_take_in_rules(json_t *map, const char *path, struct problems *problems)
{
    json_t *goal = json_object_get(map, "puzzle");
    const char *name = json_string_value(json_object_get(goal, "rules"));
    struct error error;

    if (!name || builtin_find("rules", name))
        return;

    json_t *whole = json_copy(goal);
    if (json_object_set_new(whole, "rules", content_named_rules(name, path, &error)) != 0)
        problems_add_at(problems, "puzzle.rules", "%s", error.text);
    json_object_set_new(map, "puzzle", whole);
}

/* Leaves in the header what whoever opens the map should be told. `doubt` may be NULL. */
static void note_warnings(struct header *header, const struct map *map, const char *doubt)
{
    struct ground *rested = xcalloc(1, sizeof *rested);
    struct problems warnings = {0};

    map_warn_of_picture(doubt, &warnings);
    map_make(map, rested, BRACED_NECK);
    map_warn(map, rested, &warnings);
    for (size_t i = 0; i < warnings.count && i < MAP_WARNINGS; i++)
        header->map_warnings[header->map_warning_count++] = warnings.list[i];
    problems_clear(&warnings);
    free(rested);
}

static enum lookup load_file(struct header *header, const char *path, struct error *error)
{
    struct problems problems = {0};
    json_t *file = content_read_map(path, error);
    char name[KEY_SIZE];

    if (!file)
        return LOOKUP_BROKEN;
    const char *doubt = content_take_in_picture(file, path, &problems).doubt;
    content_take_in_rules(file, path, &problems);

    struct map *map = problems.count ? NULL : map_file_load(file, &problems);

    if (!problems_finish(&problems, error)) {
        json_decref(file);
        error_prefix(error, "%s", path);
        return LOOKUP_BROKEN;
    }
    file_stem(name, sizeof name, path);
    content_set_map(header, *name ? name : "map", file);
    note_warnings(header, map, doubt);
    free(map);
    return LOOKUP_FOUND;
}

enum lookup content_map(struct header *header, const char *name, struct error *error)
{
    const struct landscape *landscape = landscape_find(name, NAME_TYPED);
    const struct builtin *builtin = builtin_find_typed("maps", name);
    char path[PATH_SIZE], known[NAMES_TEXT_SIZE];

    if (own_files_is_path(name)) {
        text_format(path, sizeof path, "%s", name);
        file_find(path);
        return load_file(header, path, error);
    }
    /* A user's map may be older than the landscape of structures that has its name. */
    if ((!landscape || landscape->relief) && own_file_find_or_shared(path, "maps", name))
        return load_file(header, path, error);
    if (landscape) {
        content_set_map(header, landscape->id, NULL);
        return LOOKUP_FOUND;
    }
    if (builtin || (builtin = builtin_find_typed("puzzles", name))) {
        content_set_map(header, builtin->id, builtin_parse(builtin));
        return LOOKUP_FOUND;
    }
    if (packs_find("maps", name).pack) {
        char listed[TITLE_SIZE];

        own_files_name_in_pack(listed, "maps", packs_find("maps", name));
        content_set_map(header, listed, packs_copy("maps", name));
        return LOOKUP_FOUND;
    }
    own_files_describe(known, "maps");
    error_set(error,
              own_files_confined()
                  ? _("unknown landscape or map '%1$s': there are %2$s")
                  : _("unknown landscape or map '%1$s': there are %2$s, or give a file's path"),
              name, known);
    return LOOKUP_UNKNOWN;
}
