#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/bracing.h"
#include "format/map/map_file.h"
#include "format/map/text_art.h"
#include "format/members.h"
#include "format/parse.h"
#include "game/content.h"
#include "game/map_warnings.h"
#include "game/own_files.h"
#include "os/file.h"
#include "os/png_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void content_set_map(struct header *header, const char *name, json_t *file)
{
    text_clean(header->map, sizeof header->map, name);
    json_decref(header->map_file);
    header->map_file = file;
    header->map_warning_count = 0;
}

json_t *content_read_map(const char *path, struct error *error)
{
    static const char *const foreign[] = {".jpg",  ".jpeg", ".bmp", ".gif",
                                          ".webp", ".tif",  ".tiff"};
    const char *ending = strrchr(path, '.');
    bool is_png = png_file_detect(path) || (ending && strcasecmp(ending, ".png") == 0);

    for (int i = 0; i < COUNT_OF(foreign) && ending && !is_png; i++) {
        if (strcasecmp(ending, foreign[i]) == 0) {
            error_set(error, _("%s: save the picture as a PNG"), path);
            return NULL;
        }
    }
    if (is_png)
        return json_pack("{s:{s:o, s:s}}", "ground", "picture",
                         json_string_nocheck(file_base_name(path)), "reading",
                         picture_readings[READING_AUTO]);
    size_t size;
    char *text = file_read(path, MAP_MAX_BYTES, &size, error);
    json_t *json = !text                         ? NULL
                   : text_art_detect(text, size) ? text_art_read(path, text, error)
                                                 : parse_text(path, text, size, error);

    free(text);
    return json;
}

/* Reports a picture that cannot be read. One that is the map's own file is no member of it. */
static void blame_picture(struct problems *problems, const char *path, const char *picture,
                          struct error *error)
{
    size_t length = strlen(path);

    if (strcmp(picture, path) == 0 && strncmp(error->text, path, length) == 0) {
        error_set(error, "%s", error->text + length + strspn(error->text + length, ": "));
        problems_adopt(problems, error);
    } else {
        problems_add_at(problems, "picture", "%s", error->text);
    }
}

/* A match finds an object's type only if that is in plain ASCII: see map_file.c. */
static void fold_object_types(json_t *map)
{
    json_t *object;
    size_t i;

    json_array_foreach (json_object_get(map, "objects"), i, object) {
        json_t *type = json_object_get(object, "type");
        const char *text = json_string_value(type), *at = text;

        while (at && *at >= ' ' && *at <= '~')
            at++;
        if (at && *at)
            json_string_set(type, text_fold(text).text);
    }
}

struct picture_notes content_take_in_picture(json_t *map, const char *path,
                                             struct problems *problems)
{
    json_t *ground = json_object_get(map, "ground");
    const char *name = json_string_value(json_object_get(ground, "picture"));
    struct picture_notes notes = {.reading = READING_UNSAID};
    char picture[PATH_SIZE];
    struct error error;

    fold_object_types(map);
    if (!name || json_object_get(ground, "art") || json_object_get(ground, "landscape"))
        return notes;
    size_t mark = problems_enter_key(problems, "ground");
    struct members object = members_of(problems, ground);

    text_format(picture, sizeof picture, "%.*s%s",
                *name == '/' ? 0 : (int)(file_base_name(path) - path), path, name);
    file_find(picture);
    notes.reading =
        (enum picture_reading)member_choice(&object, "reading", picture_readings, READING_UNSAID);
    if (json_object_set_new(ground, "art", picture_read(picture, map, &notes, &error)) != 0)
        blame_picture(problems, path, picture, &error);
    problems_leave(problems, mark);
    json_object_del(ground, "picture");
    json_object_del(ground, "reading");
    return notes;
}

json_t *content_whole_map(const json_t *file, const char *path, struct problems *problems)
{
    json_t *whole = json_deep_copy(file);

    content_take_in_picture(whole, path, problems);
    return whole;
}

/* Leaves in the header what whoever opens the map should be told. `doubt` may be NULL. */
static void note_warnings(struct header *header, const struct map *map, const char *doubt)
{
    struct ground *rested = xcalloc(1, sizeof *rested);
    struct problems warnings = {0};
    struct error ignored;

    map_warn_of_picture(doubt, &warnings);
    map_make(map, rested, BRACED_NECK);
    map_warn(map, rested, &warnings);
    for (size_t i = 0; i < warnings.count && i < MAP_WARNINGS; i++)
        header->map_warnings[header->map_warning_count++] = warnings.list[i];
    problems_finish(&warnings, &ignored);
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
    char path[PATH_SIZE], known[256] = "";
    struct name_list maps;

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
    own_files_list(&maps, "maps");
    for (int i = 0; i < maps.count; i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", maps.names[i]);
    error_set(error,
              own_files_confined()
                  ? _("unknown landscape or map '%1$s': there are %2$s")
                  : _("unknown landscape or map '%1$s': there are %2$s, or give a file's path"),
              name, known);
    return LOOKUP_UNKNOWN;
}
