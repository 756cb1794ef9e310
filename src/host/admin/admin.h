/*
 * What a host's operator does, as the gate's account. `who` is a visitor's name, one of their
 * fingerprints, or their ID. A list is returned as a new reference, or NULL after a failure.
 */
#ifndef HOST_ADMIN_ADMIN_H
#define HOST_ADMIN_ADMIN_H

#include "base/error.h"

#include <jansson.h>

/* Counts the results that wait, and ends the matches that are out of time. */
void admin_catch_up(void);

json_t *admin_visitors(struct error *error);
json_t *admin_counts(struct error *error);

/*
 * A ban is on all of a visitor's keys, and hangs up on them. A fingerprint need not have visited.
 */
bool admin_ban(const char *who, bool banned, struct error *error);
/* Does results_void() to the result with this ID. */
bool admin_void(const char *result, struct error *error);
bool admin_rename(const char *who, const char *name, struct error *error);
/*
 * Hangs up on a visitor, closes their rooms by `close_room`, and does all that forget_visitor()
 * does.
 */
typedef bool room_closer(const char *code, struct error *error);
bool admin_forget(const char *who, room_closer *close_room, struct error *error);
/* Makes a database in place of a lost one, with the keys, names and bans that other files have. */
bool admin_rebuild(struct error *error);

#endif
