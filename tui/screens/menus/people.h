/* The other people in a room: muting one and, for its owner, removing one or locking the room. */
#ifndef SCREENS_MENUS_PEOPLE_H
#define SCREENS_MENUS_PEOPLE_H

#include "app/app.h"
#include "game/match_source.h"

/* The source must outlast the screen that is on top now. */
void people_open(struct app *app, struct match_source *source);
/* Asks for a line, and says it to the room or to the team of this keyboard's player alone. */
void people_chat(struct app *app, struct match_source *source, bool with_team);

#endif
