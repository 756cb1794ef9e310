/*
 * A host's shared records, in SQLite. After a statement has failed the rest do nothing, and closing
 * tells of the failure, so callers check only that. In SQL, fold() is text_fold() and look() is
 * name_look().
 *
 * SQLite before 3.51.3 can lose a commit if one process writes while another checkpoints. So a
 * connection does neither until it holds the lock on the file PATH-lock, which it keeps until it is
 * closed, and SQLite's own checkpoints are off. Readers take no lock.
 */
#ifndef HOST_DATABASE_H
#define HOST_DATABASE_H

#include "base/error.h"

#include <jansson.h>

/* How long to wait for another writer, in milliseconds. */
enum { DATABASE_BRIEFLY = 100, DATABASE_PATIENTLY = 5000 };

/* Step i brings a database of version i to version i + 1. The list ends with NULL. */
extern const char *const database_steps[];

struct database;

/*
 * The host's own, which is migrated if need be. It is made only on a host that never had one: on
 * any other, a missing or empty one is a failure. Never NULL.
 */
struct database *database_open(int patience);
struct database *database_open_at(const char *path, const char *const steps[], int patience);
/* Takes the right to write. All that follows is done as one, or not at all, when it is closed. */
void database_begin(struct database *database);
/* Ends what database_begin() began before it is closed, and keeps the right to write. */
void database_commit(struct database *database);
bool database_close(struct database *database, struct error *error);
/* The same, giving back what was read from it, or after a failure releasing that and giving NULL.
 */
json_t *database_close_with(struct database *database, json_t *json, struct error *error);

/*
 * `types` has a letter for each parameter: s for a string or NULL, i for an int, l for a long long
 * and f for a double. The first gives an array of objects, to json_decref(); the second the rows
 * that were changed; and the others the first column of the first row, or else 0 or "".
 */
json_t *database_rows(struct database *database, const char *sql, const char *types, ...);
int database_run(struct database *database, const char *sql, const char *types, ...);
long long database_number(struct database *database, const char *sql, const char *types, ...);
void database_text(struct database *database, char *out, size_t size, const char *sql,
                   const char *types, ...);

/* Moves all that is committed into the main file, and empties the write-ahead log. */
void database_checkpoint(struct database *database);

/* A 64-bit hash in hexadecimal, too short to give a fingerprint back. SQL has it as digest(). */
enum { DIGEST_SIZE = 17 };
void database_digest(char digest[DIGEST_SIZE], const char *text);

/* Fails it, unless it has failed already. */
void database_refuse(struct database *database, const char *format, ...) PRINTF_LIKE(2, 3);
bool database_failed(const struct database *database);
/* Adds to one of the host's counts. */
void database_count(struct database *database, const char *name, long long amount);

#endif
