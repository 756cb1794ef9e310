/* The files of data/, compiled into the program. */
#ifndef FORMAT_BUILTIN_H
#define FORMAT_BUILTIN_H

#include <stddef.h>

struct builtin {
    const char *folder; /* "rules" or "ai" */
    const char *name;   /* the file's, without ".json" */
    const char *text;   /* NUL-terminated */
    size_t size;
};

/* In the makefile's order, ending with an entry that has no name. */
extern const struct builtin builtin_files[];

/* Ignores letter case. Both return NULL if there is no such file. */
const struct builtin *builtin_find(const char *folder, const char *name);
const struct builtin *builtin_at(const char *folder, int index);

#endif
