/* Small JSON files that the game keeps for itself in the user's directories. */
#ifndef FORMAT_DOCUMENT_H
#define FORMAT_DOCUMENT_H

#include "format/problems.h"
#include "os/dirs.h"

#include <jansson.h>

struct document {
    char path[PATH_SIZE];
    json_t *root; /* an object: an empty one if there is no file yet */
};

/* Loads the file `name` of a user's directory. On success the caller owns `document->root`. */
bool document_load(struct document *document, enum user_dir dir, const char *name,
                   struct error *error);

/* Replaces the file `name` with `root`, whole or not at all. Takes the caller's reference. */
bool document_store(enum user_dir dir, const char *name, json_t *root, struct error *error);

/*
 * Renames a file in the data directory that its reader has refused, and fills in its new path.
 * Returns false, and leaves it, if it is not damaged: if it cannot be opened just now, or its
 * `format` is above `newest_format`, as a later release would write it.
 */
bool document_set_aside(const char *name, int newest_format, char aside[PATH_SIZE]);

/* Whether a file in the data directory has been set aside, and none has been stored since. */
bool document_is_lost(const char *name);

#endif
