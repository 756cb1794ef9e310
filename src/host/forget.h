/* Removing a visitor from every file of a host. */
#ifndef HOST_FORGET_H
#define HOST_FORGET_H

#include "base/error.h"

/*
 * Deletes the home, the keys and the unfinished matches of the visitor with this ID, who must be in
 * no room and not connected. Their names become Guest in others' results and replays, and in the
 * log. A ban stays. After a failure it can be called again, as their keys are the last to go.
 */
bool forget_visitor(const char *id, struct error *error);

#endif
