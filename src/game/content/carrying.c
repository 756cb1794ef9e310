#include "game/content/carrying.h"

#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/map_file.h"
#include "format/parse.h"
#include "format/rules/carried.h"
#include "game/content.h"
#include "game/own_files.h"
#include "game/packs.h"

#include <stdlib.h>
#include <string.h>

struct carrying {
    json_t *file;
    const char *path;
    json_t *gathered; /* for each folder, the files that have been read, by their names */
};

static json_t *read_map(const char *path, struct error *error)
{
    struct problems problems = {0};
    json_t *map = content_read_map(path, error);

    if (!map)
        return NULL;
    content_take_in_picture(map, path, &problems);
    if (problems.count == 0)
        free(map_file_load(map, &problems));
    return parse_unless_mistaken(map, path, &problems, error);
}

/* The whole map or opponent that the rule file at `beside` means by `name`, or NULL. */
static json_t *read_named(const char *folder, const char *name, const char *beside,
                          struct error *error)
{
    bool is_map = strcmp(folder, "maps") == 0;
    char path[PATH_SIZE];

    if (own_file_named_by(path, folder, name, beside))
        return is_map ? read_map(path, error) : content_read_opponent(path, error);

    json_t *packed = packs_copy(folder, name);
    if (!packed)
        error_set(error, is_map ? _("there is no map \"%s\"") : _("there is no opponent \"%s\""),
                  name);
    return packed;
}

static void carry(void *context, const char *folder, json_t *named, struct problems *problems)
{
    struct carrying *carrying = context;
    const char *name = json_string_value(named);
    json_t *gathered = json_object_get(carrying->gathered, folder);
    struct error error;

    if (builtin_find(folder, name) || carried_is_key(name))
        return;
    if (json_object_get(gathered, name) ||
        json_object_set_new(gathered, name, read_named(folder, name, carrying->path, &error)) == 0)
        carried_add(carrying->file, named, json_object_get(gathered, name));
    else
        problems_add(problems, "%s", error.text);
}

bool carrying_gather(json_t *file, const char *path, struct problems *problems)
{
    struct carrying carrying = {file, path, json_pack("{s:{}, s:{}}", "maps", "ai")};
    size_t before = problems->count;

    carried_visit_names(file, carry, &carrying, problems);
    json_decref(carrying.gathered);
    return problems->count == before;
}
