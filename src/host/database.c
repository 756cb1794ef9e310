#include "host/database.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/identity/name.h"
#include "host/visitor.h"
#include "os/append_file.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/file.h"

#include <errno.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct database {
    int patience;
    sqlite3 *connection;
    int lock; /* the descriptor that holds the right to write and to checkpoint, or -1 */
    bool failed;
    struct error error;
};

void database_refuse(struct database *database, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    if (!database->failed)
        text_vformat(database->error.text, sizeof database->error.text, format, args);
    va_end(args);
    database->failed = true;
}

bool database_failed(const struct database *database)
{
    return database->failed;
}

static void refuse_for(struct database *database, const char *cause)
{
    database_refuse(database, _("this host's records cannot be used just now: %s"), cause);
}

static void check(struct database *database, int result)
{
    if (result != SQLITE_OK && result != SQLITE_DONE)
        refuse_for(database, sqlite3_errmsg(database->connection));
}

/*
 * Waits, for as long as the connection's patience, to be the only one that writes or checkpoints.
 */
static void lock(struct database *database)
{
    char path[PATH_SIZE];

    if (database->failed || database->lock >= 0)
        return;
    text_format(path, sizeof path, "%s-lock", sqlite3_db_filename(database->connection, "main"));
    database->lock = append_file_await_until(path, clock_ms() + database->patience);
    if (database->lock < 0)
        refuse_for(database,
                   errno == EWOULDBLOCK ? sqlite3_errstr(SQLITE_BUSY) : _(strerror(errno)));
}

static void unlock(struct database *database)
{
    if (database->lock >= 0)
        close(database->lock);
    database->lock = -1;
}

static void execute(struct database *database, const char *sql)
{
    if (!database->failed)
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

static void bind(sqlite3_stmt *statement, const char *types, va_list args)
{
    for (int i = 1; *types; types++, i++) {
        if (*types == 's')
            sqlite3_bind_text(statement, i, va_arg(args, const char *), -1, SQLITE_STATIC);
        else if (*types == 'f')
            sqlite3_bind_double(statement, i, va_arg(args, double));
        else
            sqlite3_bind_int64(statement, i,
                               *types == 'l' ? va_arg(args, long long) : va_arg(args, int));
    }
}

static json_t *column_to_json(sqlite3_stmt *statement, int column)
{
    char clean[PATH_SIZE];

    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER:
        return json_integer(sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT:
        return json_real(sqlite3_column_double(statement, column));
    case SQLITE_TEXT:
        text_clean(clean, sizeof clean, (const char *)sqlite3_column_text(statement, column));
        return json_string(clean);
    default:
        return json_null();
    }
}

/* A connection keeps its statements, since preparing one costs more than running it. */
static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;

    if (database->failed)
        return NULL;
    while ((statement = sqlite3_next_stmt(database->connection, statement)))
        if (strcmp(sqlite3_sql(statement), sql) == 0)
            return statement;
    check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    return statement;
}

static json_t *query(struct database *database, const char *sql, const char *types, va_list args)
{
    json_t *rows = json_array();
    sqlite3_stmt *statement = prepare(database, sql);
    int result;

    if (statement && !sqlite3_stmt_readonly(statement))
        lock(database);
    if (!statement || database->failed)
        return rows;
    bind(statement, types, args);
    while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
        json_t *row = json_object();

        for (int column = 0; column < sqlite3_column_count(statement); column++)
            json_object_set_new(row, sqlite3_column_name(statement, column),
                                column_to_json(statement, column));
        json_array_append_new(rows, row);
    }
    check(database, result);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return rows;
}

static json_t *first_value(const json_t *rows)
{
    return json_object_iter_value(json_object_iter(json_array_get(rows, 0)));
}

json_t *database_rows(struct database *database, const char *sql, const char *types, ...)
{
    va_list args;

    va_start(args, types);
    json_t *rows = query(database, sql, types, args);
    va_end(args);
    return rows;
}

int database_run(struct database *database, const char *sql, const char *types, ...)
{
    va_list args;

    va_start(args, types);
    json_decref(query(database, sql, types, args));
    va_end(args);
    return database->failed ? 0 : sqlite3_changes(database->connection);
}

long long database_number(struct database *database, const char *sql, const char *types, ...)
{
    va_list args;

    va_start(args, types);
    json_t *rows = query(database, sql, types, args);
    long long number = json_integer_value(first_value(rows));
    va_end(args);
    json_decref(rows);
    return number;
}

void database_text(struct database *database, char *out, size_t size, const char *sql,
                   const char *types, ...)
{
    va_list args;

    va_start(args, types);
    json_t *rows = query(database, sql, types, args);
    const char *text = json_string_value(first_value(rows));
    va_end(args);
    text_format(out, size, "%s", text ? text : "");
    json_decref(rows);
}

void database_count(struct database *database, const char *name, long long amount)
{
    database_run(
        database,
        "INSERT INTO counts VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = value + ?2",
        "sl", name, amount);
}

void database_begin(struct database *database)
{
    lock(database);
    execute(database, "BEGIN IMMEDIATE");
}

void database_commit(struct database *database)
{
    if (!database->failed && !sqlite3_get_autocommit(database->connection))
        execute(database, "COMMIT");
}

void database_checkpoint(struct database *database)
{
    lock(database);
    if (!database->failed)
        check(database, sqlite3_wal_checkpoint_v2(database->connection, NULL,
                                                  SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL));
}

void database_digest(char digest[DIGEST_SIZE], const char *text)
{
    uint32_t high = FNV_OFFSET, low = 0;

    for (; *text; text++) {
        high = fnv_byte(high, (uint8_t)*text);
        low = chance(low, (uint8_t)*text, 0, 0);
    }
    text_format(digest, DIGEST_SIZE, "%08" PRIx32 "%08" PRIx32, high, low);
}

static void digest_in_sql(sqlite3_context *context, int count, sqlite3_value **values)
{
    const char *text = (const char *)sqlite3_value_text(values[0]);
    char digest[DIGEST_SIZE];

    (void)count;
    database_digest(digest, text ? text : "");
    sqlite3_result_text(context, digest, -1, SQLITE_TRANSIENT);
}

static void give_form(sqlite3_context *context, sqlite3_value *name,
                      struct folded (*form)(const char *name))
{
    const char *text = (const char *)sqlite3_value_text(name);

    if (text)
        sqlite3_result_text(context, form(text).text, -1, SQLITE_TRANSIENT);
}

static void fold_in_sql(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    give_form(context, values[0], text_fold);
}

static void look_in_sql(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    give_form(context, values[0], name_look);
}

static void utc_in_sql(sqlite3_context *context, int count, sqlite3_value **values)
{
    char date[CALENDAR_SIZE];

    (void)count;
    if (sqlite3_value_type(values[0]) == SQLITE_NULL)
        return;
    calendar_format_utc(date, (time_t)sqlite3_value_int64(values[0]));
    sqlite3_result_text(context, date, -1, SQLITE_TRANSIENT);
}

static void add_function(struct database *database, const char *name,
                         void (*function)(sqlite3_context *, int, sqlite3_value **))
{
    sqlite3_create_function(database->connection, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            function, NULL, NULL);
}

/* A new database is not in WAL mode, nor is a backup. SQLite waits for no reader to change that. */
static void let_readers_pass_writers(struct database *database)
{
    int64_t deadline = clock_ms() + database->patience;
    int result = SQLITE_OK;

    if (database_number(database, "SELECT journal_mode = 'wal' FROM pragma_journal_mode", ""))
        return;
    lock(database);
    while (!database->failed &&
           (result = sqlite3_exec(database->connection, "PRAGMA journal_mode = WAL", NULL, NULL,
                                  NULL)) == SQLITE_BUSY &&
           clock_ms() < deadline)
        sqlite3_sleep(1);
    check(database, result);
}

static void migrate(struct database *database, const char *const steps[])
{
    long long newest = 0, version = database_number(database, "PRAGMA user_version", "");
    char sql[64];

    while (steps[newest])
        newest++;
    if (version > newest || version < 0)
        database_refuse(
            database,
            _("this host's records are of version %1$lld, and this Neodeol knows only %2$lld"),
            version, newest);
    let_readers_pass_writers(database);
    if (version == newest || database->failed)
        return;
    database_begin(database);
    for (version = database_number(database, "PRAGMA user_version", ""); version < newest;
         version++)
        execute(database, steps[version]);
    text_format(sql, sizeof sql, "PRAGMA user_version = %lld; COMMIT", version);
    execute(database, sql);
}

/*
 * SQLite's own checkpoints leave the log for the next writer to start again, which one that finds
 * nobody else connected never does. The log would only grow, and be read whole at each visit.
 * SQLite calls this after a commit, so the lock is held.
 */
static int empty_long_log(void *context, sqlite3 *connection, const char *name, int pages)
{
    enum { LONG_LOG = 100 };

    if (pages < LONG_LOG)
        return SQLITE_OK;
    sqlite3_busy_timeout(connection, 0); /* or writers would wait while this waited for readers */
    sqlite3_wal_checkpoint_v2(connection, name, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(connection, ((struct database *)context)->patience);
    return SQLITE_OK;
}

static struct database *new_database(int patience)
{
    struct database *database = xcalloc(1, sizeof *database);

    database->patience = patience;
    database->lock = -1;
    return database;
}

static void connect_to(struct database *database, const char *path)
{
    check(database, sqlite3_open(path, &database->connection));
    if (database->failed)
        return;
    sqlite3_busy_timeout(database->connection, database->patience);
    /*
     * Every visit opens the database, and none should have to write the whole log back on leaving.
     */
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_wal_hook(database->connection, empty_long_log, database);
    add_function(database, "digest", digest_in_sql);
    add_function(database, "fold", fold_in_sql);
    add_function(database, "look", look_in_sql);
    add_function(database, "utc", utc_in_sql);
    execute(database, "PRAGMA secure_delete = ON");
}

struct database *database_open_at(const char *path, const char *const steps[], int patience)
{
    struct database *database = new_database(patience);

    connect_to(database, path);
    migrate(database, steps);
    unlock(database);
    return database;
}

static bool host_has(const char *name)
{
    char path[PATH_SIZE];
    struct error ignored;

    return visitor_host_path(path, &ignored, "host/%s", name) && access(path, F_OK) == 0;
}

struct database *database_open(int patience)
{
    /* A host makes none of these files before its database. */
    bool had_one = host_has("bans") || host_has("places") || host_has("archive");
    struct database *database = new_database(patience);
    char path[PATH_SIZE];
    struct error error;
    struct stat info;

    if (!visitor_host_path(path, &error, "host/host.db") || !file_make_parents(path, &error))
        database_refuse(database, _("this host keeps no records"));
    else if (!had_one || (stat(path, &info) == 0 && info.st_size > 0))
        connect_to(database, path);
    if (had_one && (!database->connection || !database_number(database, "PRAGMA user_version", "")))
        refuse_for(database, _("host.db is missing or empty"));
    migrate(database, database_steps);
    unlock(database);
    return database;
}

bool database_close(struct database *database, struct error *error)
{
    database_commit(database);
    for (sqlite3_stmt *kept;
         database->connection && (kept = sqlite3_next_stmt(database->connection, NULL));)
        sqlite3_finalize(kept);
    sqlite3_close(database->connection);
    unlock(database);

    bool ok = !database->failed || error_set(error, "%s", database->error.text);
    free(database);
    return ok;
}

json_t *database_close_with(struct database *database, json_t *json, struct error *error)
{
    if (database_close(database, error))
        return json;
    json_decref(json);
    return NULL;
}
