/*
 * Going on with a replay in the library that is a copy of a room's match, which only its room can
 * do.
 */
#ifndef ROOM_CLIENT_ROOM_MATCH_H
#define ROOM_CLIENT_ROOM_MATCH_H

#include "room/client/session.h"

/* True for a match of this user's own, and for a room's in which they have a seat to return to. */
bool room_match_can_continue(const char *path);

/*
 * Begins to return to the user's seat in a replay's room. NULL if it has no room, or they no seat.
 */
struct session *room_match_return(const char *path, const struct join_options *joining);

#endif
