#include "host/database.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/visitor.h"
#include "os/clock.h"
#include "os/file.h"

#include <sqlite3.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

struct database {
    int patience;
    sqlite3 *connection;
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

static void check(struct database *database, int result)
{
    if (result != SQLITE_OK && result != SQLITE_DONE)
        database_refuse(database, _("this host's records cannot be used just now: %s"),
                        sqlite3_errmsg(database->connection));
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

static json_t *query(struct database *database, const char *sql, const char *types, va_list args)
{
    json_t *rows = json_array();
    sqlite3_stmt *statement = NULL;
    int result;

    if (!database->failed)
        check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    if (!statement)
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
    sqlite3_finalize(statement);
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
    execute(database, "BEGIN IMMEDIATE");
}

/* SQLite does not wait for this change, which others may be making at the same moment. */
static void let_readers_pass_writers(struct database *database, int patience)
{
    int64_t deadline = clock_ms() + patience;
    int result;

    while ((result = sqlite3_exec(database->connection, "PRAGMA journal_mode = WAL", NULL, NULL,
                                  NULL)) == SQLITE_BUSY &&
           clock_ms() < deadline)
        sqlite3_sleep(1);
    check(database, result);
}

static void migrate(struct database *database, const char *const steps[], int patience)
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
    if (version == newest || database->failed)
        return;
    let_readers_pass_writers(database, patience);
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
 */
static int empty_long_log(void *context, sqlite3 *connection, const char *name, int pages)
{
    enum { LONG_LOG = 100 };

    if (pages < LONG_LOG)
        return SQLITE_OK;
    sqlite3_busy_timeout(connection, 0); /* writers would wait while it waited for readers */
    sqlite3_wal_checkpoint_v2(connection, name, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(connection, ((struct database *)context)->patience);
    return SQLITE_OK;
}

struct database *database_open_at(const char *path, const char *const steps[], int patience)
{
    struct database *database = xcalloc(1, sizeof *database);

    check(database, sqlite3_open(path, &database->connection));
    if (database->failed)
        return database;
    database->patience = patience;
    sqlite3_busy_timeout(database->connection, patience);
    /* Every visit opens it, and none should have to write the whole log back on leaving. */
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_wal_hook(database->connection, empty_long_log, database);
    execute(database, "PRAGMA secure_delete = ON");
    migrate(database, steps, patience);
    return database;
}

struct database *database_open(int patience)
{
    char path[PATH_SIZE];
    struct error error;

    if (visitor_host_path(path, &error, "host/host.db") && file_make_parents(path, &error))
        return database_open_at(path, database_steps, patience);

    struct database *database = xcalloc(1, sizeof *database);
    database_refuse(database, _("this host keeps no records"));
    return database;
}

bool database_close(struct database *database, struct error *error)
{
    if (!database->failed && !sqlite3_get_autocommit(database->connection))
        execute(database, "COMMIT");
    sqlite3_close(database->connection);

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
