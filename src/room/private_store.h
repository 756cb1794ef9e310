/*
 * Small JSON files that hold secrets, in folders of the user's state directory or at whole paths.
 * Only the user can read them. A folder keeps its newest PRIVATE_STORE_CAPACITY, so that what is
 * never claimed does not pile up.
 */
#ifndef ROOM_PRIVATE_STORE_H
#define ROOM_PRIVATE_STORE_H

#include "os/dirs.h"

#include <jansson.h>
#include <time.h>

enum { PRIVATE_STORE_CAPACITY = 500, PRIVATE_STORE_NAME_SIZE = 48 };

struct private_file {
    char name[PRIVATE_STORE_NAME_SIZE];
    struct timespec changed;
};

bool private_store_path(char path[PATH_SIZE], const char *folder, const char *name,
                        struct error *error);

/* Writes a file, and releases `json`. */
bool private_store_put(const char *folder, const char *name, json_t *json, struct error *error);
/* A file's contents as a new reference, or NULL. */
json_t *private_store_get(const char *folder, const char *name);
void private_store_remove(const char *folder, const char *name);

/* The files of a folder whose names begin with `prefix`, the newest first, to free(). */
struct private_file *private_store_list(const char *folder, const char *prefix, size_t *count);

#endif
