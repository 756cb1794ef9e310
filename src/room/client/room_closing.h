/* Closing a room from outside it. */
#ifndef ROOM_CLIENT_ROOM_CLOSING_H
#define ROOM_CLIENT_ROOM_CLOSING_H

#include "base/error.h"

/*
 * Closes the room whose code was `typed`. The room's account closes it for good. A visitor can
 * close only one that they opened, and a match that is going on in it is then adjourned.
 */
bool room_close(const char *typed, struct error *error);

#endif
