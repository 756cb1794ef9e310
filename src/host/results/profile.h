/* A player's public record on a host. */
#ifndef HOST_RESULTS_PROFILE_H
#define HOST_RESULTS_PROFILE_H

#include "host/database.h"

enum { PROFILE_RATINGS = 60 }; /* the most duels that a profile's "ratings" go back */

/*
 * The record of the visitor called `name`, as a new reference to what `player --json` prints. With
 * an empty name it is that of this process's visitor. If nobody has the name, or they are banned,
 * the database fails and the result is NULL.
 */
json_t *profile_read(struct database *database, const char *name);

#endif
