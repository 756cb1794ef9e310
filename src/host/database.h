/*
 * A host's shared database, in SQLite. After a statement has failed the rest do nothing, and
 * closing tells of the failure, so callers check only that. In SQL, fold() is text_fold(), look()
 * is name_look(), and utc() is calendar_format_utc().
 *
 * SQLite before 3.51.3 can lose a commit if one process writes while another checkpoints. So a
 * connection does neither until it holds the lock on the file PATH-lock, which it keeps until it is
 * closed, and SQLite's own checkpoints are off. Readers take no lock.
 */
#ifndef HOST_DATABASE_H
#define HOST_DATABASE_H

#include "base/error.h"

#include <jansson.h>

/* A connection's `patience`: how long it waits for another writer, in milliseconds. */
enum { DATABASE_BRIEFLY = 100, DATABASE_PATIENTLY = 5000 };

/* Step i brings a database of version i to version i + 1. The list ends with NULL. */
extern const char *const database_steps[];

struct database;

/*
 * Opens the host's database, and migrates it if need be. It is made only on a host that never had
 * one: on any other, a missing or empty one is a failure, which closing reports. Never NULL.
 */
struct database *database_open(int patience);
struct database *database_open_at(const char *path, const char *const steps[], int patience);
/*
 * Takes the right to write, and begins a transaction, which database_close() commits unless a
 * statement has failed.
 */
void database_begin(struct database *database);
/*
 * Commits what database_begin() began without closing the database, and keeps the right to write.
 */
void database_commit(struct database *database);
bool database_close(struct database *database, struct error *error);
/*
 * Closes the database and returns `json`, which was read from it. After a failure it releases
 * `json` and returns NULL.
 */
json_t *database_close_with(struct database *database, json_t *json, struct error *error);

/*
 * Runs a query, and returns its rows as an array of objects, to json_decref(). `types`, here and
 * below, has a letter for each parameter of the SQL: s for a string or NULL, i for an int, l for a
 * long long and f for a double.
 */
json_t *database_rows(struct database *database, const char *sql, const char *types, ...);
/* Runs a statement, and returns how many rows it changed. */
int database_run(struct database *database, const char *sql, const char *types, ...);
/* Runs a query, and returns the first column of its first row, or 0 if there is none. */
long long database_number(struct database *database, const char *sql, const char *types, ...);
/* Runs a query, and copies the first column of its first row, or "" if there is none. */
void database_text(struct database *database, char *out, size_t size, const char *sql,
                   const char *types, ...);

/* Moves all that is committed into the main file, and empties the write-ahead log. */
void database_checkpoint(struct database *database);

/* A 64-bit hash in hexadecimal, too short to give a fingerprint back. SQL has it as digest(). */
enum { DIGEST_SIZE = 17 };
void database_digest(char digest[DIGEST_SIZE], const char *text);

/* Makes the database fail with this error, unless it has failed already. */
void database_refuse(struct database *database, const char *format, ...) PRINTF_LIKE(2, 3);
bool database_failed(const struct database *database);
/* Adds `amount` to the host's count called `name`, such as "visits". */
void database_count(struct database *database, const char *name, long long amount);

#endif
