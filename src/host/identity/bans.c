#include "host/identity/bans.h"

#include "host/visitor.h"
#include "os/calendar.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

/* The file is a JSON array of digests. Gives NULL if it is missing or damaged. */
static json_t *read_file(void)
{
    char path[PATH_SIZE];
    struct error ignored;
    json_t *digests =
        visitor_host_path(path, &ignored, "host/bans") ? json_load_file(path, 0, NULL) : NULL;

    if (json_is_array(digests))
        return digests;
    json_decref(digests);
    return NULL;
}

/* The digests that the database has, in the form and the order of the file. */
static json_t *read_table(struct database *database)
{
    json_t *rows = database_rows(database, "SELECT digest FROM bans ORDER BY digest", ""), *row;
    json_t *digests = json_array();
    size_t i;

    json_array_foreach (rows, i, row)
        json_array_append(digests, json_object_get(row, "digest"));
    json_decref(rows);
    return digests;
}

void bans_begin(struct database *database)
{
    const json_t *digest;
    size_t i;

    database_begin(database);

    json_t *digests = read_file();
    json_array_foreach (digests, i, digest)
        database_run(database, "INSERT OR IGNORE INTO bans VALUES (?, ?)", "sl",
                     json_string_value(digest), (long long)calendar_now());
    json_decref(digests);
}

void bans_save(struct database *database)
{
    json_t *digests = read_table(database);
    char path[PATH_SIZE], *text = json_dumps(digests, JSON_INDENT(1));
    struct error error;

    if (!database_failed(database) && !(visitor_host_path(path, &error, "host/bans") &&
                                        file_replace(path, text, strlen(text), &error)))
        database_refuse(database, "%s", error.text);
    free(text);
    json_decref(digests);
}

static bool lists(const json_t *digests, const char *fingerprint)
{
    char wanted[DIGEST_SIZE];
    const json_t *digest;
    size_t i;

    database_digest(wanted, fingerprint);
    json_array_foreach (digests, i, digest)
        if (json_is_string(digest) && strcmp(json_string_value(digest), wanted) == 0)
            return true;
    return false;
}

enum ban_standing bans_look_up(void)
{
    const struct visitor *visitor = visitor_current();
    const char *fingerprint = *visitor->fingerprint ? visitor->fingerprint : visitor->key_id;
    json_t *filed = read_file();
    struct database *database = database_open(filed ? DATABASE_BRIEFLY : DATABASE_PATIENTLY);
    json_t *stored = read_table(database);
    bool banned = lists(filed, fingerprint) || lists(stored, fingerprint) ||
                  database_number(database, "SELECT " VISITOR_IS_BANNED("?"), "s", visitor->id);
    bool known = filed || !database_failed(database);
    struct error ignored;

    /* The file and the database differ after an upgrade, and after the restoring of a backup. */
    if (!json_equal(filed, stored)) {
        bans_begin(database);
        bans_save(database);
    }
    database_close(database, &ignored);
    json_decref(filed);
    json_decref(stored);
    return banned ? BAN_IN_FORCE : known ? BAN_NONE : BAN_UNKNOWN;
}
