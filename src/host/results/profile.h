/* A player's public record on a host. */
#ifndef HOST_RESULTS_PROFILE_H
#define HOST_RESULTS_PROFILE_H

#include "host/database.h"

enum { PROFILE_RATINGS = 60 }; /* the most duels that a profile's "ratings" go back */

/*
 * The record of the visitor with this ID, as a new reference to what `player --json` prints. It is
 * NULL if they are unknown or banned.
 */
json_t *profile_of(struct database *database, const char *id);
/*
 * Like profile_of(), for the visitor called `name` or, if that is empty, for this process's. With
 * no record, the database fails.
 */
json_t *profile_read(struct database *database, const char *name);

#endif
