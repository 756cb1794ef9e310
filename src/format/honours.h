/* The file of local records: neodeol(6), FILES. Members that are not known here are kept. */
#ifndef FORMAT_HONOURS_H
#define FORMAT_HONOURS_H

#include "base/error.h"

struct honours {
    int played, won, best;
};

/* One operation's records; all zeroes if it has none yet. */
bool honours_read(struct honours *honours, const char *operation, struct error *error);

/* Changes nothing if the file is there and cannot be read. */
bool honours_write(const struct honours *honours, const char *operation, struct error *error);

#endif
