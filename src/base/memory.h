/* Allocation that never returns NULL: every input is bounded, so running out ends the program. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* calloc(): the memory is zeroed. */
void *xcalloc(size_t count, size_t size);
char *xstrdup(const char *text);

/*
 * Returns the array `items`, moved if need be, with room for at least `count` items of `size`
 * bytes. `*capacity` is the room that it has, in items.
 */
void *xreserve(void *items, size_t *capacity, size_t count, size_t size);

/* open_memstream(), which can fail only for lack of memory. */
FILE *xopen_memstream(char **text, size_t *size);

/*
 * Tells the C library, where it can be told, what to do with large blocks that are freed. Keeping
 * them saves faulting their pages in again. Giving them back keeps a process small, since a new
 * block then costs only the pages that are written.
 */
void memory_keep_freed(bool keep);

#endif
