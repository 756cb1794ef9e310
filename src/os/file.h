/* Whole files. Errors name the path. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include "base/error.h"

#include <stddef.h>

/* The bytes and a NUL, to free(). On failure returns NULL and leaves errno as the cause. */
char *file_read(const char *path, size_t limit, size_t *size, struct error *error);

/* Makes the directories above a path, for the user alone. */
bool file_make_parents(const char *path, struct error *error);

/* Writes a file for the user alone, by write and rename, so that it is never seen in part. */
bool file_replace(const char *path, const void *bytes, size_t size, struct error *error);

/* The same for a document: it keeps its permissions, or gets the usual ones if it is new. */
bool file_save(const char *path, const void *bytes, size_t size, struct error *error);

/* A path without its folders; and that without its ending, cleaned. */
const char *file_base_name(const char *path);
void file_stem(char *stem, size_t size, const char *path);

/* Writes every byte, or returns false with errno set. */
bool file_write_all(int fd, const void *bytes, size_t size);

/* Reports errno against a path, and leaves errno as it was. Returns false. */
bool file_error(struct error *error, const char *path);

#endif
