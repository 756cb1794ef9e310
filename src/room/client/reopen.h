/* Reopening a host's closed room, for one of its players who asks for it by its code. */
#ifndef ROOM_CLIENT_REOPEN_H
#define ROOM_CLIENT_REOPEN_H

#include <stdbool.h>

/* Returns whether there is now such a room. */
bool reopen_room(const char *code);

#endif
