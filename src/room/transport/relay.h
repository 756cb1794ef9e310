/* What ssh runs at the far end: it lists rooms, opens one, or passes bytes to and from one. */
#ifndef ROOM_TRANSPORT_RELAY_H
#define ROOM_TRANSPORT_RELAY_H

#include <stdbool.h>

/*
 * Serves stdin and stdout until either side hangs up. Returns false if it had to refuse. `reopen`
 * is given the code of a room that is not there, and returns whether it now is.
 */
bool relay_serve(bool (*reopen)(const char *code));

#endif
