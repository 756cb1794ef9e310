/* A replay in the library may be a copy of a room's match. That goes on only in its room. */
#ifndef ROOM_CLIENT_ROOM_MATCH_H
#define ROOM_CLIENT_ROOM_MATCH_H

#include "room/client/session.h"

/* True for a match of this user's own, and for a room's in which they have a seat to return to. */
bool room_match_can_continue(const char *path);

/* Begins to return to that seat. NULL if the match is not a room's, or they have no seat. */
struct session *room_match_return(const char *path, const struct join_options *joining);

#endif
