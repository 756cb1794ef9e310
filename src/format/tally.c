#include "format/tally.h"

#include "base/text_fold.h"
#include "format/document.h"
#include "format/members.h"

#include <limits.h>
#include <string.h>

enum { TALLY_FORMAT = 1, MAX_COUNTED = 1000 };

static const char file_name[] = "records.json";

/*
 * The key of a user's puzzle is "puzzle:NAME:HASH", and NAME may have been stored in another
 * spelling, and cut short. This moves such an entry to the key that it has now.
 */
static void adopt_other_spelling(json_t *file, const char *operation)
{
    const char *hash = strrchr(operation, ':'), *key;
    struct folded wanted = text_fold(operation);
    json_t *entry;

    if (!hash || json_object_get(file, operation))
        return;
    json_object_foreach (file, key, entry) {
        struct folded stored = text_fold(key);
        const char *end = strrchr(stored.text, ':');

        if (end && text_same(end, hash) &&
            strncmp(stored.text, wanted.text, (size_t)(end - stored.text)) == 0) {
            json_object_set(file, operation, entry);
            json_object_del(file, key);
            return;
        }
    }
}

static json_t *load(struct tally *tally, const char *operation, struct error *error)
{
    struct document file;
    struct problems problems = {0};

    *tally = (struct tally){0};
    if (!document_load(&file, DIR_DATA, file_name, error))
        return NULL;

    struct members root = members_of(&problems, file.root);
    member_number(&root, "format", 1, TALLY_FORMAT, TALLY_FORMAT);
    adopt_other_spelling(file.root, operation);

    struct members entry = members_of(&problems, member_object(&root, operation));
    problems_enter_key(&problems, operation);
    tally->played = member_number(&entry, "played", 0, INT_MAX - 1, 0);
    tally->won = member_number(&entry, "won", 0, INT_MAX - 1, 0);
    tally->best = member_number(&entry, "best", 0, INT_MAX, 0);
    tally->rank = member_number(&entry, "rank", 0, INT_MAX, 0);
    if (problems_finish(&problems, error))
        return file.root;
    error_prefix(error, "%s", file.path);
    json_decref(file.root);
    return NULL;
}

bool tally_read(struct tally *tally, const char *operation, struct error *error)
{
    json_t *file = load(tally, operation, error);

    json_decref(file);
    return file != NULL;
}

bool tally_set_aside(const char *operation, char aside[PATH_SIZE])
{
    struct tally tally;
    struct error ignored;

    return !tally_read(&tally, operation, &ignored) &&
           document_set_aside(file_name, TALLY_FORMAT, aside);
}

bool tally_is_lost(void)
{
    return document_is_lost(file_name);
}

bool tally_has_counted(const char *id)
{
    struct document file;
    struct error ignored;
    bool found = false;

    if (!document_load(&file, DIR_DATA, file_name, &ignored))
        return false;
    const json_t *counted = json_object_get(file.root, "counted");

    for (size_t i = 0; i < json_array_size(counted) && !found; i++) {
        const char *other = json_string_value(json_array_get(counted, i));

        found = other && strcmp(other, id) == 0;
    }
    json_decref(file.root);
    return found;
}

static void add_counted(json_t *file, const char *id)
{
    if (!json_is_array(json_object_get(file, "counted")))
        json_object_set_new(file, "counted", json_array());
    json_t *counted = json_object_get(file, "counted");

    json_array_append_new(counted, json_string(id));
    while (json_array_size(counted) > MAX_COUNTED)
        json_array_remove(counted, 0);
}

bool tally_write(const struct tally *tally, const char *operation, const char *id,
                 struct error *error)
{
    struct tally old;
    json_t *file = load(&old, operation, error);

    if (!file)
        return false;
    json_object_set_new(file, "format", json_integer(TALLY_FORMAT));
    json_object_set_new(
        file, operation,
        json_pack("{si si si}", "played", tally->played, "won", tally->won, "best", tally->best));
    if (tally->rank)
        json_object_set_new(json_object_get(file, operation), "rank", json_integer(tally->rank));
    add_counted(file, id);
    return document_store(DIR_DATA, file_name, file, error);
}
