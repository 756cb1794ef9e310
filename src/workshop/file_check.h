/* All that is wrong or doubtful in the file of a rule set, a map or an opponent. */
#ifndef WORKSHOP_FILE_CHECK_H
#define WORKSHOP_FILE_CHECK_H

#include "format/problems.h"
#include "sim/rules.h"
#include "workshop/catalogue.h"

/* All zeroes is a check that has seen no file. The caller frees `rules`, and finishes the lists. */
struct file_check {
    struct problems mistakes, warnings;
    struct error summary; /* what the last file is, if it has no mistake */
    struct rules *rules;  /* of the last rule file, or NULL; an opponent is checked against them */
};

/*
 * Checks a `file` of a `kind`, and makes it whole by writing into it the files that it names. It
 * came from `path`, which is NULL for a file that is whole already.
 */
void file_check(struct file_check *check, json_t *file, enum file_kind kind, const char *path);

#endif
