#include "game/content.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "format/parse.h"
#include "game/own_files.h"
#include "game/packs.h"
#include "os/dirs.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_GENERATIONS = 8 }; /* the longest chain of users' opponents that extend one another */

/* Gives an `opponent` each member of its whole `base` that it lacks, but for the base's own names.
 */
static void inherit(json_t *opponent, json_t *base)
{
    const char *key;
    json_t *value;

    json_object_del(opponent, "extends");
    json_object_foreach (base, key, value) {
        if (strcmp(key, "error") == 0 || strcmp(key, "first_error") == 0)
            json_object_update_missing(json_object_get(opponent, key), value);
        if (!json_object_get(opponent, key) && strcmp(key, "title") != 0 &&
            strcmp(key, "blurb") != 0)
            json_object_set(opponent, key, value);
    }
}

/* Takes in the bases of the `opponent` from `path`, at most `generations` of them. */
static bool take_in_bases(json_t *opponent, const char *path, int generations, struct error *error)
{
    const char *name = json_string_value(json_object_get(opponent, "extends"));
    char base_path[PATH_SIZE];
    json_t *base;

    if (!name || builtin_find("ai", name))
        return true;
    if (generations == 0)
        return error_set(error, _("more than %d files extend one another, or some do in a circle"),
                         MAX_GENERATIONS);
    if (own_file_named_by(base_path, "ai", name, path)) {
        struct problems problems = {0};

        base = parse_file(base_path, MAX_OPPONENT_BYTES, error);
        if (!base || !take_in_bases(base, base_path, generations - 1, error)) {
            json_decref(base);
            return false;
        }
        opponent_check(base, &problems);
        base = parse_unless_mistaken(base, base_path, &problems, error);
    } else if (!(base = packs_copy("ai", name))) {
        error_set(error, _("there is no opponent \"%s\""), name);
    }
    if (!base)
        return false;
    inherit(opponent, base);
    json_decref(base);
    return true;
}

bool content_take_in_base(json_t *opponent, const char *path, struct problems *problems)
{
    struct error error;

    if (!take_in_bases(opponent, path, MAX_GENERATIONS, &error))
        problems_add_at(problems, "extends", "%s", error.text);
    else if (json_dumpb(opponent, NULL, 0, JSON_COMPACT) > MAX_OPPONENT_BYTES)
        problems_add(problems, _("with the files that it names, larger than the limit of %d bytes"),
                     MAX_OPPONENT_BYTES);
    else
        return true;
    return false;
}

json_t *content_read_opponent(const char *path, struct error *error)
{
    struct problems problems = {0};
    json_t *file = parse_file(path, MAX_OPPONENT_BYTES, error);

    if (file && content_take_in_base(file, path, &problems))
        opponent_check(file, &problems);
    return parse_unless_mistaken(file, path, &problems, error);
}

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

/*
 * Seats a `whole` opponent, which it takes over, as `name`, unless there are `problems` with it. A
 * mistake is said to be in `source`.
 */
static bool seat_whole(struct seat *seat, json_t *whole, const char *name, const char *source,
                       struct problems *problems, struct error *error)
{
    struct tree *tree = problems->count ? NULL : opponent_load(whole, problems);

    if (!parse_unless_mistaken(whole, source, problems, error))
        return false;
    take_seat(seat, name, tree, whole);
    return true;
}

bool content_seat_opponent(struct seat *seat, const json_t *file, const char *path,
                           struct error *error)
{
    struct problems problems = {0};
    json_t *whole = json_deep_copy(file);
    char name[TITLE_SIZE];

    content_take_in_base(whole, path, &problems);
    name_after(name, path);
    return seat_whole(seat, whole, name, path, &problems, error);
}

static bool load_from_pack(struct seat *seat, const char *name, struct error *error)
{
    struct problems problems = {0};
    char listed[TITLE_SIZE];

    own_files_name_in_pack(listed, "ai", packs_find("ai", name));
    return seat_whole(seat, packs_copy("ai", name), listed, listed, &problems, error);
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
    char path[PATH_SIZE], known[NAMES_TEXT_SIZE];

    if (own_files_is_path(name)) {
        text_format(path, sizeof path, "%s", name);
        file_find(path);
        return load_file(seat, path, error) ? LOOKUP_FOUND : LOOKUP_BROKEN;
    }
    if (!builtin_is_original("ai", name) && own_file_find_or_shared(path, "ai", name))
        return load_file(seat, path, error) ? LOOKUP_FOUND : LOOKUP_BROKEN;
    if (builtin_find("ai", name)) {
        content_builtin_opponent(seat, name);
        return LOOKUP_FOUND;
    }
    if (packs_find("ai", name).pack)
        return load_from_pack(seat, name, error) ? LOOKUP_FOUND : LOOKUP_BROKEN;
    own_files_describe(known, "ai");
    error_set(error, _("unknown opponent '%1$s': there are %2$s"), name, known);
    return LOOKUP_UNKNOWN;
}
