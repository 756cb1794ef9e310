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

/* On success the caller owns a reference to the root. */
bool document_load(struct document *document, enum user_dir dir, const char *name,
                   struct error *error);

/* Takes the caller's reference to `root`. */
bool document_store(enum user_dir dir, const char *name, json_t *root, struct error *error);

#endif
