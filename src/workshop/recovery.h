/*
 * Copies of changes that were never saved, in the user's state directory. Each process keeps its
 * own for a file, so that two editors lose nothing of each other's.
 */
#ifndef WORKSHOP_RECOVERY_H
#define WORKSHOP_RECOVERY_H

#include "base/error.h"

#include <jansson.h>
#include <stdint.h>

enum { RECOVERY_MAX_BYTES = 8 << 20 };

/* Enough of a file's bytes to tell when they change. */
struct disk_version {
    size_t size;
    uint32_t hash;
};

bool recovery_keep(const char *path, json_t *json, struct disk_version base, struct error *error);
void recovery_drop(const char *path);

/* Makes the latest copy for a file this process's own, and returns it; or NULL if there is none. */
json_t *recovery_take(const char *path, struct disk_version *base);

#endif
