/* Backups of a host, made and restored as the gate's account. None replaces an existing file. */
#ifndef HOST_ADMIN_BACKUP_H
#define HOST_ADMIN_BACKUP_H

#include "base/error.h"

/* Copies the database, as it is at one moment, to a new file. */
bool backup_database(const char *path, struct error *error);
/* Copies all that the host keeps but its log to a new folder. People may be playing meanwhile. */
bool backup_whole(const char *folder, struct error *error);
/* Puts a whole backup in place for this account, which must have no visitors of its own. */
bool backup_restore(const char *folder, struct error *error);

#endif
