/* The file of local records: neodeol(6), FILES. Members that are not known here are kept. */
#ifndef FORMAT_TALLY_H
#define FORMAT_TALLY_H

#include "base/error.h"
#include "os/dirs.h"

struct tally {
    int played, won, best;
    int rank; /* of the next rival, for quick matches; otherwise 0 */
};

/* Reads the tally of `operation`, which is all zeroes if it has never been played. */
bool tally_read(struct tally *tally, const char *operation, struct error *error);

/*
 * Stores one operation's records together with `id`, which names the result that they now include.
 * Changes nothing if the file is there and cannot be read.
 */
bool tally_write(const struct tally *tally, const char *operation, const char *id,
                 struct error *error);

/* Whether `id` names one of the last 1,000 results that were stored. */
bool tally_has_counted(const char *id);

/* Renames the file if it is damaged, so that records can begin again. Returns whether it did. */
bool tally_set_aside(const char *operation, char aside[PATH_SIZE]);

/* Whether a damaged file was set aside, and none has been written since. */
bool tally_is_lost(void);

#endif
