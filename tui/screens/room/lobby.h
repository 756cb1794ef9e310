/* A room before its match begins. It gives way to the battle screen by itself. */
#ifndef SCREENS_ROOM_LOBBY_H
#define SCREENS_ROOM_LOBBY_H

#include "app/app.h"
#include "room/client/session.h"

/*
 * Takes the session. If the room is the `only` thing that the program was started for, its failure
 * is the program's.
 */
void lobby_open(struct app *app, struct session *session, bool only);
/* Takes the user's seat in a room on this machine. */
void lobby_join(struct app *app, const char *code);

/* If a replay is a room's, returns to the user's seat there or says why not, and returns true. */
bool lobby_return(struct app *app, const char *path);

#endif
