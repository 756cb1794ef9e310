/* Allocation that never returns NULL: every input is bounded, so running out ends the program. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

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

#endif
