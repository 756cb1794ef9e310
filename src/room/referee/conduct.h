/* Chat, and keeping order: removing people, and locking or shutting the room. */
#ifndef ROOM_REFEREE_CONDUCT_H
#define ROOM_REFEREE_CONDUCT_H

#include "room/referee/referee_private.h"

message_handler conduct_say, conduct_remove, conduct_lock, conduct_shut;

bool conduct_is_barred(const struct referee *referee, const struct peer *peer);

#endif
