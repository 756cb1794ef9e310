/*
 * The search for the match to go on with, a file at a time, so that a screen need not wait for it.
 */
#ifndef LIBRARY_UNFINISHED_H
#define LIBRARY_UNFINISHED_H

#include "library/library.h"

/* Callers read `found`, and never write to a search. */
struct unfinished {
    const char *found; /* the path of the newest unfinished match that nobody is playing, or NULL */
    bool (*wanted)(const char *path);
    const struct mode *mode; /* the only mode that is looked for, or NULL for any */
    struct library library;
    size_t next;
};

void unfinished_begin(struct unfinished *search, bool (*wanted)(const char *path));

/* Reads at most one replay. Returns false once the search is over. */
bool unfinished_step(struct unfinished *search);

/*
 * Ends a search, and keeps what it read in the user's cache. A search of all zeroes can be ended
 * too.
 */
void unfinished_end(struct unfinished *search);

/* The whole search at once. Returns the path, to free(), or NULL. */
char *unfinished_find(bool (*wanted)(const char *path));
/* The path, to free(), of the newest unfinished match of one mode that nobody is playing; or NULL.
 */
char *unfinished_find_of(const struct mode *mode);

#endif
