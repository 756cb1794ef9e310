/*
 * A function that can fail returns false (or NULL) and explains itself in a struct error: one line
 * for the user, with no full stop, from the outside in ("match.ndr:12: no such player").
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

struct error {
    char text[512]; /* always safe to print: see text_clean() */
};

/* Sets the error's text. Returns false, for `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts the place, a colon and a space in front of what the error already says. Returns false. */
bool error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
