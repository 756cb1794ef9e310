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

/* The file must not exist. After a failure of either, there is nothing to close. */
bool append_file_create(struct append_file *file, const char *path, const char *bytes, size_t size,
                        struct error *error);
/* Fails with EWOULDBLOCK if the file is open in this way already. */
bool append_file_open(struct append_file *file, const char *path, struct error *error);

/* After a failure of either, the file holds what it did. */
bool append_file_append(struct append_file *file, const char *bytes, size_t size,
                        struct error *error);
/* Whether another program has since replaced the file, removed it or changed its size. */
bool append_file_displaced(const struct append_file *file);

/* Keeps the lock, the permissions and the time of the last change. */
bool append_file_replace(struct append_file *file, const char *bytes, size_t size,
                         struct error *error);

void append_file_close(struct append_file *file);

/* When a file was last written, which macOS spells differently. */
struct timespec append_file_changed(const struct stat *info);

/* Whether some process has it open in this way. */
bool append_file_is_held(const char *path);
/* Makes a file if need be, and waits to be the only one to hold it. Returns what to close(), or -1.
 */
int append_file_await(const char *path);
/* Like append_file_await(), but fails with EWOULDBLOCK once clock_ms() reaches `deadline`. */
int append_file_await_until(const char *path, int64_t deadline);

#endif
