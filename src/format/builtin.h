/* The files of data/, compiled into the program. */
#ifndef FORMAT_BUILTIN_H
#define FORMAT_BUILTIN_H

#include "base/edition.h"

#include <jansson.h>

struct builtin {
    const char *folder; /* "rules", "ai", "maps" or "puzzles" */
    const char *id;     /* the file's name without ".json": see base/edition.h */
    const char *name;   /* that, without the edition */
    const char *text;   /* NUL-terminated */
    size_t size;
};

/* In the makefile's order, ending with an entry that has no name. */
extern const struct builtin builtin_files[];

/* By a stored name, by a typed one, and the newest edition of each. NULL if there is none. */
const struct builtin *builtin_find(const char *folder, const char *name);
const struct builtin *builtin_find_typed(const char *folder, const char *name);
const struct builtin *builtin_at(const char *folder, int index);

/*
 * Whether release 1.0 had this name built in. Such a name always means the built-in file. Under
 * any other a user's own file wins, because it may be older than ours.
 */
bool builtin_is_original(const char *folder, const char *name);

/* A new reference, or NULL for no file. */
json_t *builtin_parse(const struct builtin *file);

#endif
