/*
 * Small JSON files that hold secrets, in folders of the user's state directory. Only the user can
 * read them. A folder keeps its newest DRAWER_CAPACITY, so that what is never claimed does not pile
 * up.
 */
#ifndef ROOM_DRAWER_H
#define ROOM_DRAWER_H

#include "os/dirs.h"

#include <jansson.h>

enum { DRAWER_CAPACITY = 500, DRAWER_NAME_SIZE = 48 };

struct paper {
    char name[DRAWER_NAME_SIZE];
    struct timespec changed;
};

bool drawer_path(char path[PATH_SIZE], const char *drawer, const char *name, struct error *error);

/* Releases `json`. */
bool drawer_put(const char *drawer, const char *name, json_t *json, struct error *error);
/* A new reference, or NULL. */
json_t *drawer_get(const char *drawer, const char *name);
void drawer_remove(const char *drawer, const char *name);

/* Those whose names begin with `prefix`, the newest first, to free(). */
struct paper *drawer_list(const char *drawer, const char *prefix, size_t *count);

#endif
