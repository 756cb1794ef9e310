/* Reading a user's map from its JSON, its text art or its picture. */
#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/map/map_file.h"
#include "format/map/text_art.h"
#include "format/members.h"
#include "format/parse.h"
#include "game/content.h"
#include "os/file.h"
#include "os/png_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
