/*
 * A host's bans. A ban is kept as the digest of a key's fingerprint, so it outlasts the forgetting
 * of its visitor. It is in the database and in the file host/bans, and holds while either has it.
 */
#ifndef HOST_IDENTITY_BANS_H
#define HOST_IDENTITY_BANS_H

#include "host/database.h"

/* An SQL condition: whether the visitor whose ID is the expression `id` has a banned key. */
#define VISITOR_IS_BANNED(id)                                                                      \
    "EXISTS (SELECT 1 FROM keys CROSS JOIN bans ON bans.digest = digest(keys.fingerprint) WHERE "  \
    "keys.visitor = " id ")"

enum ban_standing { BAN_NONE, BAN_IN_FORCE, BAN_UNKNOWN };

/*
 * Looks up the visitor whom this process serves. BAN_UNKNOWN if neither the database nor the file
 * can be read.
 */
enum ban_standing bans_look_up(void);

/* Begins a transaction, and gives the database the bans that only the file has. */
void bans_begin(struct database *database);
/* Writes the file from the database, after bans_begin() and any changes to the table. */
void bans_save(struct database *database);

#endif
