/*
 * A patch lists the bits in which two matches differ, so applying it turns either into the other.
 * A match is a plain value, which lets a patch treat it as bytes and know nothing of their meaning.
 */
#ifndef HISTORY_PATCH_H
#define HISTORY_PATCH_H

#include "sim/match.h"

#include <stddef.h>

struct patch {
    unsigned char *bytes; /* to free() */
    size_t size;
};

struct patch patch_between(const struct match *a, const struct match *b);
void patch_apply(const struct patch *patch, struct match *match);

/* Whether bytes from a file make a patch that stays within a match, and leaves its setup alone. */
bool patch_is_safe(const unsigned char *bytes, size_t size);

#endif
