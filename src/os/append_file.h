/*
 * A file that one process at a time may write, and that survives a crash at any moment: it appears
 * whole, grows by synced appends, and is otherwise changed only by a rename. Errors give the cause
 * alone, and leave it in errno.
 */
#ifndef OS_APPEND_FILE_H
#define OS_APPEND_FILE_H

#include "base/error.h"

#include <stdint.h>
#include <sys/stat.h>
#include <time.h>

struct append_file {
    int fd; /* locked, or -1 */
    char *path;
    off_t size; /* of the part that counts: the next append cuts off whatever follows */
    off_t left; /* the size of the whole, as this process last found or left it */
};

/*
 * Makes a file with these bytes, and opens it. It must not exist. After a failure there is nothing
 * to close.
 */
bool append_file_create(struct append_file *file, const char *path, const char *bytes, size_t size,
                        struct error *error);
/*
 * Opens and locks a file. Fails with EWOULDBLOCK if it is open as an append file already. After a
 * failure there is nothing to close.
 */
bool append_file_open(struct append_file *file, const char *path, struct error *error);

/* Adds bytes, and syncs them to the disk. After a failure the file holds what it did. */
bool append_file_append(struct append_file *file, const char *bytes, size_t size,
                        struct error *error);
/*
 * Appends by writing over what follows the part that counts, which must be no longer than `bytes`,
 * so that a process that is killed leaves the old end or the new one, and never neither.
 */
bool append_file_overwrite(struct append_file *file, const char *bytes, size_t size,
                           struct error *error);
/* Whether another program has since replaced the file, removed it or changed its size. */
bool append_file_displaced(const struct append_file *file);

/*
 * Replaces the whole file, keeping the lock, the permissions and the time of the last change. After
 * a failure the file holds what it did.
 */
bool append_file_replace(struct append_file *file, const char *bytes, size_t size,
                         struct error *error);

void append_file_close(struct append_file *file);

/* When a file was last written, which macOS spells differently. */
struct timespec append_file_changed(const struct stat *info);
/* When a file's contents, name or permissions last changed. No program can set this time back. */
struct timespec append_file_touched(const struct stat *info);

/* Whether some process has the file open as an append file. */
bool append_file_is_held(const char *path);
/*
 * Makes a file if need be, and waits to be the only one to hold it. Returns what to close(), or -1.
 */
int append_file_await(const char *path);
/* Like append_file_await(), but fails with EWOULDBLOCK once clock_ms() reaches `deadline`. */
int append_file_await_until(const char *path, int64_t deadline);

#endif
