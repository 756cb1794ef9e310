/* Gzip in memory. Unlike gzread(), it tells of anything that follows the compressed data. */
#ifndef OS_GZIP_H
#define OS_GZIP_H

#include "base/error.h"

#include <stddef.h>

bool gzip_detect(const char *bytes, size_t size);

/*
 * Unpacks into `out` until the data end or `room` bytes are written, and sets `*used` to how many
 * were. After a failure, that is what came out before the damage.
 */
bool gzip_unpack(const char *bytes, size_t size, char *out, size_t room, size_t *used,
                 struct error *error);

/* Returns the compressed bytes, to free(). */
char *gzip_pack(const char *bytes, size_t size, size_t *packed_size);

#endif
