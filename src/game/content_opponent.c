#include "game/content.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "format/parse.h"
#include "game/own_files.h"
#include "os/dirs.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void take_seat(struct seat *seat, const char *ai, struct tree *tree, json_t *json)
{
    const char *title = opponent_title(tree);

    text_clean(seat->ai, sizeof seat->ai, ai);
    text_clean(seat->name, sizeof seat->name, *title ? title : ai);
    json_decref(seat->tree);
    seat->tree = json;
    opponent_free(tree);
}

/*
 * Names a custom opponent after its file, avoiding the built-in names of 1.0, since a seat can be
 * handed to any of them.
 */
static void name_after(char name[TITLE_SIZE], const char *path)
{
    file_stem(name, TITLE_SIZE, path);
    if (builtin_is_original("ai", name))
        text_append(name, TITLE_SIZE, "-custom");
}

bool content_seat_opponent(struct seat *seat, const json_t *file, const char *path,
                           struct error *error)
{
    struct problems problems = {0};
    struct tree *tree = opponent_load(file, &problems);
    char name[TITLE_SIZE];

    if (!problems_finish(&problems, error))
        return error_prefix(error, "%s", path);
    name_after(name, path);
    take_seat(seat, name, tree, json_deep_copy(file));
    return true;
}

static bool load_file(struct seat *seat, const char *path, struct error *error)
{
    json_t *file = parse_file(path, MAX_OPPONENT_BYTES, error);
    bool ok = file && content_seat_opponent(seat, file, path, error);

    json_decref(file);
    return ok;
}

void content_builtin_opponent(struct seat *seat, const char *name)
{
    take_seat(seat, builtin_find("ai", name)->id, opponent_builtin(name), NULL);
}

enum lookup content_opponent(struct seat *seat, const char *name, struct error *error)
{
    const struct builtin *file = builtin_find("ai", name);
    char path[PATH_SIZE], known[256] = "";

    if (own_files_is_path(name)) {
        text_format(path, sizeof path, "%s", name);
        file_find(path);
        return load_file(seat, path, error) ? LOOKUP_FOUND : LOOKUP_BROKEN;
    }
    if (!builtin_is_original("ai", name) && own_file_find_or_shared(path, "ai", name))
        return load_file(seat, path, error) ? LOOKUP_FOUND : LOOKUP_BROKEN;
    if (file) {
        content_builtin_opponent(seat, name);
        return LOOKUP_FOUND;
    }
    for (int i = 0; (file = builtin_at("ai", i)); i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", file->name);
    error_set(error, _("unknown opponent '%1$s': there are %2$s"), name, known);
    return LOOKUP_UNKNOWN;
}
