/* INI text: reading it with inih, and changing one value while leaving all else as it was. */
#ifndef FORMAT_INIFILE_H
#define FORMAT_INIFILE_H

#include "base/error.h"

#include <stddef.h>

enum { INIFILE_MAX_SIZE = 256 * 1024 };

/* One line of INI text. Its strings last only for the call that is given them. */
struct ini_entry {
    int line;
    const char *section; /* empty before the first heading */
    const char *name;    /* NULL if the line makes no sense */
    const char *value;   /* without quotes or comment; if `name` is NULL, what is wrong */
};

/* Visits every line that is not blank, a comment or a section's heading. */
void inifile_read(const char *text, void (*visit)(void *context, const struct ini_entry *entry),
                  void *context);

/* Whether two names are the same by text_same(), with '_' or ' ' in place of '-'. */
bool inifile_same(const char *a, const char *b);

/* Whether a value would be read back as it was written. */
bool inifile_can_hold(const char *value);

/*
 * Returns a copy of `text`, to free(), in which the value of `entry` is replaced or added. Lines
 * before the first heading count as being in `first_section`.
 */
char *inifile_set(const char *text, const char *first_section, const struct ini_entry *entry);

/* Returns the text of a file, to free(). A file that does not exist reads as `otherwise`. */
char *inifile_load(const char *path, const char *otherwise, struct error *error);

#endif
