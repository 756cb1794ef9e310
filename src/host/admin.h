/*
 * What a host's operator does, as the gate's account. `who` is a visitor's name, one of their
 * fingerprints, or their ID. Lists are new references, or NULL after a failure.
 */
#ifndef HOST_ADMIN_H
#define HOST_ADMIN_H

#include "base/error.h"

#include <jansson.h>

json_t *admin_visitors(struct error *error);
json_t *admin_counts(struct error *error);

/* A ban is on all of a visitor's keys, and hangs up on them. A fingerprint need not have visited.
 */
bool admin_ban(const char *who, bool banned, struct error *error);
bool admin_rename(const char *who, const char *name, struct error *error);
/* Deletes their home, name, keys and replays. Others' results and any ban remain. */
bool admin_forget(const char *who, struct error *error);
/* Copies the database, as it is at one moment, to a file that must not exist. */
bool admin_backup(const char *path, struct error *error);

#endif
