#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/fields.h"
#include "format/map/map_file.h"
#include "format/map/picture.h"
#include "game/content.h"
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
    if (!is_png)
        return fields_read(path, MAP_MAX_BYTES, error);
    json_t *art = picture_read(path, error);

    return art ? json_pack("{s:{s:o}}", "ground", "art", art) : NULL;
}

json_t *content_whole_map(const json_t *file, const char *path, struct problems *problems)
{
    json_t *whole = json_deep_copy(file), *ground = json_object_get(whole, "ground");
    const char *name = json_string_value(json_object_get(ground, "picture"));
    char picture[PATH_SIZE];
    struct error error;

    if (!name || json_object_get(ground, "art") || json_object_get(ground, "landscape"))
        return whole;
    text_format(picture, sizeof picture, "%.*s%s",
                *name == '/' ? 0 : (int)(file_base_name(path) - path), path, name);
    if (json_object_set_new(ground, "art", picture_read(picture, &error)) != 0) {
        size_t mark = problems_enter_key(problems, "ground");

        field_problem(problems, "picture", "%s", error.text);
        problems_leave(problems, mark);
    }
    json_object_del(ground, "picture");
    return whole;
}

static enum lookup load_file(struct header *header, const char *path, struct error *error)
{
    struct problems problems = {0};
    json_t *file = content_read_map(path, error);
    char name[KEY_SIZE];

    if (!file)
        return LOOKUP_BROKEN;
    json_t *whole = content_whole_map(file, path, &problems);

    json_decref(file);
    free(map_file_load(whole, &problems));
    if (!problems_finish(&problems, error)) {
        json_decref(whole);
        error_prefix(error, "%s", path);
        return LOOKUP_BROKEN;
    }
    file_stem(name, sizeof name, path);
    content_set_map(header, *name ? name : "map", whole);
    return LOOKUP_FOUND;
}

enum lookup content_map(struct header *header, const char *name, struct error *error)
{
    const struct landscape *landscape = landscape_find(name, NAME_TYPED);
    const struct builtin *builtin = builtin_find_typed("maps", name);
    char path[PATH_SIZE], known[256] = "";
    struct name_list maps;

    if (own_files_is_path(name))
        return load_file(header, name, error);
    if (landscape) {
        content_set_map(header, landscape->id, NULL);
        return LOOKUP_FOUND;
    }
    if (own_file_find_or_shared(path, "maps", name))
        return load_file(header, path, error);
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
