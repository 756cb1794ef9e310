/*
 * Copies of changes that were never saved, in the user's state directory. An editor keeps its copy
 * locked, so that another editor of the same file can neither take nor delete it.
 */
#ifndef WORKSHOP_RECOVERY_H
#define WORKSHOP_RECOVERY_H

#include "os/append_file.h"

#include <jansson.h>
#include <stdint.h>

enum { RECOVERY_MAX_BYTES = 8 << 20 };

/* Enough of a file's bytes to tell when they change. */
struct disk_version {
    size_t size;
    uint32_t hash;
};

/* In these functions `copy` is an editor's own. Its `fd` is -1 while the editor has none. */

/*
 * Writes `json` to the copy, as the changed contents of the version `base` of the file at `path`.
 */
bool recovery_keep(struct append_file *copy, const char *path, json_t *json,
                   struct disk_version base, struct error *error);
/* Deletes the copy. append_file_close() leaves it for the next editor instead. */
void recovery_drop(struct append_file *copy);

/* Takes the latest copy for `path` that no editor holds, and returns its contents; or NULL. */
json_t *recovery_take(struct append_file *copy, const char *path, struct disk_version *base);

#endif
