/* The mistakes found in a JSON file, each with the path of the place, such as $.weapons.nuke. */
#ifndef FORMAT_PROBLEMS_H
#define FORMAT_PROBLEMS_H

#include "base/error.h"

#include <stddef.h>

enum { MAX_PROBLEMS = 1000 }; /* further mistakes are dropped */

/* A list of mistakes, and the path that is being read. All zeroes is an empty list. */
struct problems {
    struct error *list; /* "PATH: cause" each */
    size_t count, capacity;
    char path[256]; /* where the reader is, without the leading $ */
};

/* Reports a mistake at the current path. */
void problems_add(struct problems *problems, const char *format, ...) PRINTF_LIKE(2, 3);

/* Reports a mistake in the member `key` of the object at the current path. */
void problems_add_at(struct problems *problems, const char *key, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reports a mistake whose text already begins with its path. */
void problems_adopt(struct problems *problems, const struct error *problem);

/* Adds the member `key` to the current path. Returns a mark for problems_leave(). */
size_t problems_enter_key(struct problems *problems, const char *key);
/* Adds an array's `index` to the current path. Returns a mark for problems_leave(). */
size_t problems_enter_index(struct problems *problems, size_t index);
/* Cuts the current path back to what it was when `mark` was returned. */
void problems_leave(struct problems *problems, size_t mark);

/* Frees the list, and leaves an empty one. */
void problems_clear(struct problems *problems);

/*
 * Clears the list, and returns true if it was empty. Otherwise `error` gets the first mistake, and
 * says how many more there were.
 */
bool problems_finish(struct problems *problems, struct error *error);

#endif
