/* The handshake, and who gets which seat. */
#ifndef ROOM_REFEREE_JOIN_H
#define ROOM_REFEREE_JOIN_H

#include "room/referee/referee_private.h"

message_handler join_ask, join_via, join_hello, join_ready;

#endif
