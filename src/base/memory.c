#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static void *or_abort(void *memory)
{
    if (!memory) {
        fputs("neodeol: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *xcalloc(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

char *xstrdup(const char *text)
{
    return or_abort(strdup(text));
}

void *xreserve(void *items, size_t *capacity, size_t count, size_t size)
{
    if (count <= *capacity)
        return items;
    *capacity = count + count / 2 + 8;
    return or_abort(count < SIZE_MAX / 2 / size ? realloc(items, *capacity * size) : NULL);
}

FILE *xopen_memstream(char **text, size_t *size)
{
    return or_abort(open_memstream(text, size));
}

void memory_keep_freed(bool keep)
{
#ifdef __GLIBC__
    int bytes = keep ? 32 << 20 : 256 << 10;

    mallopt(M_MMAP_THRESHOLD, bytes);
    mallopt(M_TRIM_THRESHOLD, bytes);
#else
    (void)keep;
#endif
}
