/* Turns a host's pending result into a stored one, exactly once. */
#ifndef HOST_RESULTS_COUNTING_H
#define HOST_RESULTS_COUNTING_H

#include "host/database.h"
#include "host/pending_result.h"

/*
 * Puts the ended game in the archive unless it is private, marks its pending result as ended, and
 * lets go of `lock`.
 */
void counting_end(struct append_file *lock, struct pending_result *pending,
                  const struct game *game);

/*
 * Counts a pending result, or sets it aside if its match is unfinished and its room can be
 * reopened. `patience` is as for database_open(). Returns false if it has to be tried again.
 */
bool counting_count(const struct pending_result *pending, int patience);
/* Does counting_count() for the pending result with this ID, if nobody holds it. */
bool counting_settle(const char *id, int patience);
/* Does counting_settle() for every pending result, until one fails. */
void counting_settle_all(int patience);

#endif
