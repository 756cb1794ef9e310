/* The rooms of a machine, and the ways into one: hosting, joining, watching, reopening. */
#ifndef SCREENS_ROOM_ROOMS_H
#define SCREENS_ROOM_ROOMS_H

#include "app/app.h"

void rooms_open(struct app *app);

#endif
