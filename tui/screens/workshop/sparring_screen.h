/* Quick matches of an opponent against a rival whom the user chooses, and their result. */
#ifndef SCREENS_WORKSHOP_SPARRING_SCREEN_H
#define SCREENS_WORKSHOP_SPARRING_SCREEN_H

#include "app/app.h"
#include "format/replay.h"

/* The seat is only lent. */
void sparring_screen_open(struct app *app, const struct seat *seat);

#endif
