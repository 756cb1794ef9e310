/* The way from a host's entry to its result, which is taken exactly once. */
#ifndef HOST_COUNTING_H
#define HOST_COUNTING_H

#include "host/database.h"
#include "host/entry.h"

/* Puts the ended game in the archive unless it is private, and lets go of the entry. */
void counting_end(struct append_file *lock, struct host_entry *entry, const struct game *game);

/*
 * Counts an entry that nobody holds, or sets it aside if its room can be reopened. Returns false if
 * it has to be tried again. The second does so for all.
 */
bool counting_settle(const char *id, int patience);
void counting_settle_all(int patience);

#endif
