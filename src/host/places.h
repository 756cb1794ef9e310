/*
 * Limits on what is open at once. A place is a locked file, so it is free again however its holder
 * ends. It says who holds it.
 */
#ifndef HOST_PLACES_H
#define HOST_PLACES_H

#include "format/message.h"
#include "os/append_file.h"

#include <sys/types.h>

struct place_holder {
    pid_t pid;
    char id[LABEL_SIZE];
};

/* Counts one more of `things` against this visitor's limit, or the whole host's, until the lock is
 * closed. */
bool places_take_own(struct append_file *lock, const char *things, int limit);
bool places_take_shared(struct append_file *lock, const char *things, int limit);
/* Those who hold the whole host's, to free(). */
struct place_holder *places_list(const char *things, size_t *count);

#endif
