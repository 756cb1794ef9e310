#include "host/admin/admin.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/admin/forget.h"
#include "host/identity/bans.h"
#include "host/identity/members.h"
#include "host/quota.h"
#include "host/results/counting.h"
#include "host/results/deadlines.h"
#include "host/results/results.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "host/visitor_home.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/file.h"

#include <dirent.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char fingerprint_prefix[] = "SHA256:";
enum { FINGERPRINT_DIGITS = 43 };

/* Visitors who last came before the host had a database have only their homes. */
static void enter_homes(struct database *database)
{
    char path[PATH_SIZE], id[LABEL_SIZE], fingerprint[LABEL_SIZE];
    struct error ignored;
    DIR *homes = visitor_host_path(path, &ignored, "visitors") ? opendir(path) : NULL;

    for (const struct dirent *home;
         homes && !database_failed(database) && (home = readdir(homes));) {
        if (*home->d_name == '.' ||
            database_number(database, "SELECT count(*) FROM keys WHERE id = ?", "s",
                            home->d_name) ||
            visitor_home_is_unlinked(home->d_name))
            continue;
        visitor_home_of(id, home->d_name);
        visitor_home_fingerprint(fingerprint, home->d_name);
        members_enter(database, id, home->d_name, fingerprint);
    }
    if (homes)
        closedir(homes);
}

void admin_catch_up(void)
{
    counting_settle_all(DATABASE_PATIENTLY);
    deadlines_settle_all();
}

static struct database *open_whole(void)
{
    admin_catch_up();

    struct database *database = database_open(DATABASE_PATIENTLY);
    enter_homes(database);
    return database;
}

static void find(struct database *database, char id[LABEL_SIZE], const char *who)
{
    database_text(database, id, LABEL_SIZE,
                  "SELECT visitor FROM keys WHERE fingerprint = ?1 OR visitor = ?1", "s", who);
    if (!*id)
        members_find(database, id, who);
}

static void require(struct database *database, const char *id, const char *who)
{
    if (!*id)
        database_refuse(database, _("no visitor has the name or fingerprint '%.60s'"), who);
}

json_t *admin_visitors(struct error *error)
{
    static const char sql[] = "SELECT id, name, visits, utc(last_seen) AS lastSeen "
                              "FROM visitors ORDER BY last_seen DESC, id";
    struct database *database = open_whole();
    json_t *rows = database_rows(database, sql, ""), *row, *key;
    size_t i, j;

    json_array_foreach (rows, i, row) {
        json_t *keys = database_rows(database,
                                     "SELECT fingerprint, since FROM keys LEFT JOIN bans ON "
                                     "bans.digest = digest(fingerprint) WHERE visitor = ?",
                                     "s", row_text(row, "id"));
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

    bans_begin(database);
    find(database, id, who);
    if (banned && is_fingerprint && strlen(who) != strlen(fingerprint_prefix) + FINGERPRINT_DIGITS)
        database_refuse(database, _("a fingerprint has %1$d characters after %2$s"),
                        FINGERPRINT_DIGITS, fingerprint_prefix);
    if (!is_fingerprint)
        require(database, id, who);
    if (banned)
        database_run(
            database,
            "INSERT OR IGNORE INTO bans SELECT digest(fingerprint), ?3 FROM keys WHERE visitor = "
            "?1 UNION SELECT digest(?2), ?3 WHERE ?2 IS NOT NULL",
            "ssl", id, is_fingerprint ? who : NULL, (long long)calendar_now());
    else if (!database_run(database,
                           "DELETE FROM bans WHERE digest = digest(?) OR digest IN (SELECT "
                           "digest(fingerprint) FROM keys WHERE visitor = ?)",
                           "ss", who, id))
        database_refuse(database, _("'%.60s' is not banned"), who);
    database_run(database, "DELETE FROM links WHERE visitor = ?", "s", id);
    bans_save(database);
    if (!database_close(database, error))
        return false;
    if (banned)
        quota_hang_up(id);
    return true;
}

bool admin_void(const char *result, struct error *error)
{
    admin_catch_up();

    struct database *database = database_open(DATABASE_PATIENTLY);
    database_begin(database);
    results_void(database, result);
    return database_close(database, error);
}

static bool identify(char id[LABEL_SIZE], const char *who, struct error *error)
{
    struct database *database = open_whole();

    find(database, id, who);
    require(database, id, who);
    return database_close(database, error);
}

bool admin_rename(const char *who, const char *name, struct error *error)
{
    char id[LABEL_SIZE];

    return identify(id, who, error) && members_name(id, name, error);
}

/* Hangs up on a visitor, and closes the rooms in which they have a seat. Returns whether none was
 * left. */
static bool turn_out(const char *id, room_closer *close_room)
{
    size_t count;
    struct pending_result *live = pending_list_live(&count);
    bool gone = quota_hang_up(id) == 0;
    struct error ignored;

    for (const struct pending_result *pending = live; pending < live + count; pending++) {
        if (!pending_has_visitor(pending, id))
            continue;
        gone = false;
        if (*pending->code)
            close_room(pending->code, &ignored);
    }
    free(live);
    return gone;
}

bool admin_forget(const char *who, room_closer *close_room, struct error *error)
{
    enum { PATIENCE_MS = 10000, LOOK_MS = 100 };
    int64_t deadline = clock_ms() + PATIENCE_MS;
    char id[LABEL_SIZE];

    if (!identify(id, who, error))
        return false;
    while (!turn_out(id, close_room)) {
        if (clock_ms() >= deadline)
            return error_set(error, _("'%.60s' is still on, or in a room that would not close"),
                             who);
        poll(NULL, 0, LOOK_MS);
    }
    counting_settle_all(DATABASE_PATIENTLY);
    return forget_visitor(id, error);
}

/* Gives each visitor the name that their home has a copy of. */
static void enter_names(struct database *database)
{
    json_t *rows = database_rows(database, "SELECT id FROM visitors", ""), *row;
    char name[NAME_SIZE];
    size_t i;

    json_array_foreach (rows, i, row) {
        const char *id = row_text(row, "id");

        visitor_home_name(name, id);
        if (*name)
            members_store_name(database, id, name);
    }
    json_decref(rows);
}

bool admin_rebuild(struct error *error)
{
    char path[PATH_SIZE];
    struct stat info;

    if (!visitor_host_path(path, error, "host/host.db") || !file_make_parents(path, error))
        return false;
    if (stat(path, &info) == 0 && info.st_size > 0)
        return error_set(error, _("%s is there already, and will not be overwritten"), path);

    struct database *database = database_open_at(path, database_steps, DATABASE_PATIENTLY);
    bans_begin(database);
    bans_save(database);
    enter_homes(database);
    enter_names(database);
    return database_close(database, error);
}
