/*
 * The files of data/, compiled into the program. A long one is written in parts: each file in the
 * folder that has its ID as its name is merged into it, object by object.
 */
#ifndef FORMAT_BUILTIN_H
#define FORMAT_BUILTIN_H

#include "base/edition.h"

#include <jansson.h>

struct builtin {
    const char *folder; /* "rules", "ai", "structures", "maps", "puzzles", or the ID of a whole */
    const char *id;     /* the file's name without ".json": see base/edition.h */
    const char *name;   /* the ID without its edition */
    const char *text;   /* NUL-terminated */
    size_t size;
};

/* Every built-in file, in the makefile's order. The last entry has no name. */
extern const struct builtin builtin_files[];

/* The file of `folder` that a stored `name` means, or NULL. A bare name is edition 1. */
const struct builtin *builtin_find(const char *folder, const char *name);
/* The file of `folder` that a typed `name` means, or NULL. A bare name is the newest edition. */
const struct builtin *builtin_find_typed(const char *folder, const char *name);
/* Lists the newest edition of each name in `folder`, from `index` 0. Returns NULL past the end. */
const struct builtin *builtin_at(const char *folder, int index);

/*
 * Whether release 1.0 had this name built in. Such a name always means the built-in file. Under
 * any other a user's own file wins, because it may be older than ours.
 */
bool builtin_is_original(const char *folder, const char *name);

/* The JSON of a built-in file with all its parts, to free(). */
char *builtin_text(const struct builtin *file);
/* Parses a built-in file and its parts into a new reference. Returns NULL if `file` is NULL. */
json_t *builtin_parse(const struct builtin *file);

#endif
