/* A room before its match begins. It gives way to the battle screen by itself. */
#ifndef SCREENS_LOBBY_H
#define SCREENS_LOBBY_H

#include "room/session.h"
#include "screens/app.h"

/* Takes the session. If the room is `all` that this run is for, its failure is the run's. */
void lobby_open(struct app *app, struct session *session, bool all);

#endif
