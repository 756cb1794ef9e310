/* Removing a visitor from every file of a host. */
#ifndef HOST_ADMIN_FORGET_H
#define HOST_ADMIN_FORGET_H

#include "base/error.h"

/*
 * Deletes the home, the keys and the unfinished matches of the visitor with this ID, who must be in
 * no room and not connected. Their names become Guest in others' results and replays, and in the
 * log. A ban stays. Their rows go last, so after trouble with a file it can be called again.
 */
bool forget_visitor(const char *id, struct error *error);

#endif
