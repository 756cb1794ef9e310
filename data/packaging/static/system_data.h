/* What the static program carries, where the ordinary one reads the system's files. */
#ifndef STATIC_SYSTEM_DATA_H
#define STATIC_SYSTEM_DATA_H

#include <stddef.h>

/* The file LC_CTYPE of the locale C.UTF-8, from the glibc that is linked in. */
extern const unsigned char utf8_locale[];
extern const size_t utf8_locale_size;

/* A terminal's entry in terminfo, compiled as term(5) describes. */
struct terminal_entry {
    const char *type;
    const char *bytes;
    size_t size;
};

/* The entries of the common terminals, and then one with no type. */
extern const struct terminal_entry terminal_entries[];

#endif
