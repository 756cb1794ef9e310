#include "game/content.h"

#include "base/text.h"
#include "format/builtin.h"
#include "format/fields.h"
#include "format/opponent.h"
#include "os/dirs.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Six opponents and a mod must fit in the one line of a replay's header. */
enum { MAX_OPPONENT_BYTES = 100 * 1024 };

static void take_seat(struct seat *seat, const char *ai, struct tree *tree, json_t *json)
{
    const char *title = opponent_title(tree);

    text_clean(seat->ai, sizeof seat->ai, ai);
    text_clean(seat->name, sizeof seat->name, *title ? title : ai);
    json_decref(seat->tree);
    seat->tree = json;
    opponent_free(tree);
}

/* The file's own name, kept apart from those of 1.0 because a seat can be handed to those. */
static void name_after(char name[TITLE_SIZE], const char *path)
{
    const char *slash = strrchr(path, '/'), *base = slash ? slash + 1 : path;
    const char *dot = strrchr(base, '.');

    text_format(name, TITLE_SIZE, "%.*s", (int)(dot && dot > base ? dot - base : TITLE_SIZE), base);
    if (builtin_is_original("ai", name))
        text_append(name, TITLE_SIZE, "-custom");
}

static bool load_file(struct seat *seat, const char *path, struct error *error)
{
    struct problems problems = {0};
    char name[TITLE_SIZE];
    size_t size;
    char *text = file_read(path, MAX_OPPONENT_BYTES, &size, error);
    json_t *json = text ? fields_parse(path, text, size, error) : NULL;

    free(text);
    if (!json)
        return false;

    struct tree *tree = opponent_load(json, &problems);
    if (!problems_finish(&problems, error)) {
        json_decref(json);
        return error_prefix(error, "%s", path);
    }
    if (opponent_format(tree) > 1) /* so that its replays and rooms are known to need it */
        json_object_set_new(json, "format", json_integer(opponent_format(tree)));
    name_after(name, path);
    take_seat(seat, name, tree, json);
    return true;
}

void content_builtin_opponent(struct seat *seat, const char *name)
{
    take_seat(seat, builtin_find("ai", name)->id, opponent_builtin(name), NULL);
}

enum lookup content_opponent(struct seat *seat, const char *name, struct error *error)
{
    const struct builtin *file = builtin_find("ai", name);
    char path[PATH_SIZE], relative[PATH_SIZE], known[256] = "";

    if (strpbrk(name, "/."))
        return load_file(seat, name, error) ? LOOKUP_FOUND : LOOKUP_BROKEN;
    text_format(relative, sizeof relative, "ai/%s.json", name);
    if (!builtin_is_original("ai", name) && dirs_path(path, DIR_DATA, relative, error) &&
        access(path, F_OK) == 0)
        return load_file(seat, path, error) ? LOOKUP_FOUND : LOOKUP_BROKEN;
    if (file) {
        content_builtin_opponent(seat, name);
        return LOOKUP_FOUND;
    }
    for (int i = 0; (file = builtin_at("ai", i)); i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", file->name);
    error_set(error, "unknown opponent '%s': there are %s", name, known);
    return LOOKUP_UNKNOWN;
}
