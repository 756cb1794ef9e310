/*
 * A file that one process at a time may write, and that survives a crash at any moment: it appears
 * whole, grows by synced appends, and is otherwise changed only by a rename. Errors give the cause
 * alone, and leave it in errno.
 */
#ifndef OS_LEDGER_H
#define OS_LEDGER_H

#include "base/error.h"

#include <sys/stat.h>
#include <time.h>

struct ledger {
    int fd; /* locked, or -1 */
    char *path;
    off_t size; /* of the part that counts: the next append cuts off whatever follows */
};

/* The file must not exist. After a failure of either, there is nothing to close. */
bool ledger_create(struct ledger *ledger, const char *path, const char *bytes, size_t size,
                   struct error *error);
/* Fails with EWOULDBLOCK if another ledger has the file. */
bool ledger_open(struct ledger *ledger, const char *path, struct error *error);

/* After a failure of either, the file holds what it did. */
bool ledger_append(struct ledger *ledger, const char *bytes, size_t size, struct error *error);
/* Keeps the lock, the permissions and the time of the last change. */
bool ledger_replace(struct ledger *ledger, const char *bytes, size_t size, struct error *error);

void ledger_close(struct ledger *ledger);

/* When a file was last written, which macOS spells differently. */
struct timespec ledger_changed(const struct stat *info);

#endif
