/*
 * Replacing a folder of generated files whole, while writing only those that have changed.
 *
 * New files are written to a hidden folder beside it. Every other file that is to stay, the
 * operator's own included, is then linked into that, and the two folders change places. A manifest
 * in the folder lists each generated file with its stamp, a hash of all that it was made from.
 */
#ifndef HOST_SITE_STAGING_H
#define HOST_SITE_STAGING_H

#include "os/dirs.h"

#include <jansson.h>
#include <stdint.h>

struct staging_counts {
    int written, kept, removed;
};

struct staging {
    char folder[PATH_SIZE], next[PATH_SIZE]; /* both absolute */
    json_t *before, *after;                  /* the manifests: a stamp for each file's name */
    struct staging_counts counts;
    bool failed;
    struct error error;
};

/* Whether `folder` has a manifest. */
bool staging_is_generated(const char *folder);

/* Fails for a folder that has files and no manifest. After a failure there is nothing to end. */
bool staging_begin(struct staging *staging, const char *folder, struct error *error);

/*
 * Keeps the file `name` if it is there with this stamp. Returns false if the caller has yet to
 * write it, which after a failure is never.
 */
bool staging_keep(struct staging *staging, const char *name, uint64_t stamp);
/* Enters the file `name` in the manifest, and gives the path at which the caller must write it. */
void staging_add(struct staging *staging, char path[PATH_SIZE], const char *name, uint64_t stamp);
void staging_write(struct staging *staging, const char *name, uint64_t stamp, const char *text);
/* Makes staging_end() fail with this error, unless it is to fail already. */
void staging_fail(struct staging *staging, const struct error *error);

/* Puts the new files in place or, after a failure, leaves the folder as it was. */
bool staging_end(struct staging *staging, struct error *error);

#endif
