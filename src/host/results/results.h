/* What is stored of an ended match or run: its result, the ladder, and the archive of replays. */
#ifndef HOST_RESULTS_RESULTS_H
#define HOST_RESULTS_RESULTS_H

#include "host/database.h"
#include "host/pending_result.h"

bool results_archive_path(char path[PATH_SIZE], const char *id);
/* Stores a result, unless it is there already. With a NULL `replay` the match is only counted. */
bool results_store(const struct pending_result *pending, const struct library_entry *replay,
                   int patience);
/*
 * Within a transaction, makes a public result count for nothing: it has no winner, and leaves the
 * ratings and the tables of runs. It fails for an ID that is unknown, private or void already.
 */
void results_void(struct database *database, const char *id);
/* Deletes a replay from the archive. Its result stays. */
void results_drop_replay(struct database *database, const char *id);

#endif
