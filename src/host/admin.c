#include "host/admin.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/counting.h"
#include "host/members.h"
#include "host/name.h"
#include "host/places.h"
#include "host/results.h"
#include "host/visitor.h"
#include "host/visitor_home.h"
#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char fingerprint_prefix[] = "SHA256:";
enum { FINGERPRINT_DIGITS = 43 };

/* Those who last came before the host kept records have only their homes. */
static void enter_homes(struct database *database)
{
    char path[PATH_SIZE], id[LABEL_SIZE], fingerprint[LABEL_SIZE];
    struct error ignored;
    DIR *homes = visitor_host_path(path, &ignored, "visitors") ? opendir(path) : NULL;

    for (const struct dirent *home;
         homes && !database_failed(database) && (home = readdir(homes));) {
        if (*home->d_name == '.' ||
            database_number(database, "SELECT count(*) FROM keys WHERE id = ?", "s", home->d_name))
            continue;
        visitor_home_of(id, home->d_name);
        visitor_home_fingerprint(fingerprint, home->d_name);
        members_enter(database, id, home->d_name, fingerprint);
    }
    if (homes)
        closedir(homes);
}

static struct database *open_whole(void)
{
    counting_settle_all(DATABASE_PATIENTLY);

    struct database *database = database_open(DATABASE_PATIENTLY);
    enter_homes(database);
    return database;
}

static void find(struct database *database, char id[LABEL_SIZE], const char *who)
{
    char folded[NAME_SIZE];

    name_fold(folded, who);
    database_text(database, id, LABEL_SIZE,
                  "SELECT visitor FROM keys WHERE fingerprint = ?1 OR visitor = ?1 UNION ALL "
                  "SELECT id FROM visitors WHERE folded = ?2",
                  "ss", who, folded);
}

static void require(struct database *database, const char *id, const char *who)
{
    if (!*id)
        database_refuse(database, _("no visitor has the name or fingerprint '%.60s'"), who);
}

static void hang_up(const char *id)
{
    size_t count;
    struct place_holder *holders = places_list("connections", &count);

    for (size_t i = 0; i < count; i++)
        if (strcmp(holders[i].id, id) == 0)
            kill(holders[i].pid, SIGTERM);
    free(holders);
}

json_t *admin_visitors(struct error *error)
{
    struct database *database = open_whole();
    json_t *rows =
               database_rows(database,
                             "SELECT id, name, visits, strftime('%Y-%m-%dT%H:%M:%SZ', last_seen, "
                             "'unixepoch') AS lastSeen FROM visitors ORDER BY last_seen DESC, id",
                             ""),
           *row, *key;
    size_t i, j;

    json_array_foreach (rows, i, row) {
        json_t *keys = database_rows(database,
                                     "SELECT fingerprint, since FROM keys LEFT JOIN bans USING "
                                     "(fingerprint) WHERE visitor = ?",
                                     "s", json_string_value(json_object_get(row, "id")));
        json_t *fingerprints = json_array();
        bool banned = false;

        json_array_foreach (keys, j, key) {
            json_array_append(fingerprints, json_object_get(key, "fingerprint"));
            banned |= json_is_integer(json_object_get(key, "since"));
        }
        json_object_update_new(
            row, json_pack("{s:o, s:b}", "fingerprints", fingerprints, "banned", banned));
        json_decref(keys);
    }
    return database_close_with(database, rows, error);
}

json_t *admin_counts(struct error *error)
{
    static const char *const names[] = {"visits",  "matches", "runs",
                                        "resyncs", "desyncs", "archiveBytes"};
    struct database *database = open_whole();
    json_t *counts =
        json_pack("{s:I}", "visitors",
                  (json_int_t)database_number(database, "SELECT count(*) FROM visitors", ""));

    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        json_object_set_new(
            counts, names[i],
            json_integer(database_number(database, "SELECT value FROM counts WHERE name = ?", "s",
                                         names[i])));
    return database_close_with(database, counts, error);
}

bool admin_ban(const char *who, bool banned, struct error *error)
{
    struct database *database = open_whole();
    bool is_fingerprint = strncmp(who, fingerprint_prefix, strlen(fingerprint_prefix)) == 0;
    char id[LABEL_SIZE];

    database_begin(database);
    find(database, id, who);
    if (banned && is_fingerprint && strlen(who) != strlen(fingerprint_prefix) + FINGERPRINT_DIGITS)
        database_refuse(database, _("a fingerprint has %1$d characters after %2$s"),
                        FINGERPRINT_DIGITS, fingerprint_prefix);
    if (!is_fingerprint)
        require(database, id, who);
    if (banned)
        database_run(database,
                     "INSERT OR IGNORE INTO bans SELECT fingerprint, ?3 FROM keys WHERE visitor = "
                     "?1 UNION SELECT ?2, ?3 WHERE ?2 IS NOT NULL",
                     "ssl", id, is_fingerprint ? who : NULL, (long long)time(NULL));
    else if (!database_run(database,
                           "DELETE FROM bans WHERE fingerprint = ? OR fingerprint IN (SELECT "
                           "fingerprint FROM keys WHERE visitor = ?)",
                           "ss", who, id))
        database_refuse(database, _("'%.60s' is not banned"), who);
    if (!database_close(database, error))
        return false;
    if (banned)
        hang_up(id);
    return true;
}

bool admin_rename(const char *who, const char *name, struct error *error)
{
    struct database *database = open_whole();
    char id[LABEL_SIZE];

    find(database, id, who);
    require(database, id, who);
    return database_close(database, error) && members_name(id, name, error);
}

static void forget_records(struct database *database, const char *id)
{
    static const char *const statements[] = {
        ("UPDATE results SET public_at = NULL, day = NULL WHERE tier > 0 AND id IN (SELECT result "
         "FROM players WHERE visitor = ?1)"),
        "UPDATE players SET visitor = NULL, name = 'Guest' WHERE visitor = ?1",
        "DELETE FROM meetings WHERE visitor = ?1 OR opponent = ?1",
        "DELETE FROM links WHERE visitor = ?1",
        "DELETE FROM keys WHERE visitor = ?1",
        "DELETE FROM visitors WHERE id = ?1",
    };
    json_t *results =
               database_rows(database, "SELECT result FROM players WHERE visitor = ?", "s", id),
           *row;
    size_t index;

    json_array_foreach (results, index, row)
        results_drop_replay(database, json_string_value(json_object_get(row, "result")));
    json_decref(results);
    for (size_t i = 0; i < sizeof statements / sizeof *statements; i++)
        database_run(database, statements[i], "s", id);
}

bool admin_forget(const char *who, struct error *error)
{
    struct database *database = open_whole();
    char id[LABEL_SIZE];
    const json_t *row;
    size_t i;

    database_begin(database);
    find(database, id, who);
    require(database, id, who);

    json_t *folders =
        database_rows(database, "SELECT id FROM keys WHERE visitor = ?1 UNION SELECT ?1", "s", id);
    forget_records(database, id);

    bool ok = database_close(database, error);
    if (ok)
        hang_up(id);
    json_array_foreach (folders, i, row)
        ok = ok && visitor_home_remove(json_string_value(json_object_get(row, "id")), error);
    json_decref(folders);
    return ok;
}

bool admin_backup(const char *path, struct error *error)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);

    if (fd < 0)
        return errno == EEXIST
                   ? error_set(error, _("%s is there already, and will not be overwritten"), path)
                   : file_error(error, path);
    close(fd);

    struct database *database = open_whole();
    database_run(database, "VACUUM INTO ?", "s", path);
    if (database_close(database, error))
        return true;
    unlink(path);
    return error_prefix(error, "%s", path);
}
