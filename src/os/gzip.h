/* Gzip in memory. Unlike gzread(), it tells of anything that follows the compressed data. */
#ifndef OS_GZIP_H
#define OS_GZIP_H

#include "base/error.h"

#include <stddef.h>

bool gzip_detect(const char *bytes, size_t size);

/*
 * Unpacks until the end or until `room` is full. `*used` is set on failure too, to what came out
 * before the damage.
 */
bool gzip_unpack(const char *bytes, size_t size, char *out, size_t room, size_t *used,
                 struct error *error);

/* The result is to free(). */
char *gzip_pack(const char *bytes, size_t size, size_t *packed_size);

#endif
