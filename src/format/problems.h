/* The mistakes found in a JSON file, each with the path of the place, such as $.weapons.nuke. */
#ifndef FORMAT_PROBLEMS_H
#define FORMAT_PROBLEMS_H

#include "base/error.h"

#include <stddef.h>

enum { MAX_PROBLEMS = 1000 }; /* any more are dropped */

/* All zeroes is an empty list. */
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

/* Reports one that has its path already. */
void problems_adopt(struct problems *problems, const struct error *problem);

/* Going into a member or an element returns what problems_leave() needs to come out again. */
size_t problems_enter_key(struct problems *problems, const char *key);
size_t problems_enter_index(struct problems *problems, size_t index);
void problems_leave(struct problems *problems, size_t mark);

/* Frees the list. Returns true if it was empty; else the error gets the first, and the count. */
bool problems_finish(struct problems *problems, struct error *error);

#endif
