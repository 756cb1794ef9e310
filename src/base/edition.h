/*
 * Editions of what is built in. Each has an ID, by which files and rooms pin it: NAME@N, or for
 * those of release 1.0 the bare NAME, which is edition 1. Names match as by text_same().
 */
#ifndef BASE_EDITION_H
#define BASE_EDITION_H

#include <stdbool.h>
#include <stddef.h>

/* What a name with no @N means. */
enum name_origin {
    NAME_STORED, /* in a file or a message: edition 1, for ever */
    NAME_TYPED,  /* by a user, now: the newest edition */
};

/*
 * The edition of `id` if `name` may mean it, or else 0. Of several IDs that match, a name means the
 * one with the highest edition.
 */
int edition_match(const char *id, const char *name, enum name_origin origin);

/* The length of an ID without its @N. */
size_t edition_name_length(const char *id);

/* An ID as a person reads it, without its @N. */
struct edition_name {
    char text[48];
};
struct edition_name edition_name(const char *id);

/* Whether an ID has an @N. */
bool edition_is_numbered(const char *id);

#endif
