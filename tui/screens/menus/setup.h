/* The set-up screen, for hotseat and custom matches. */
#ifndef SCREENS_MENUS_SETUP_H
#define SCREENS_MENUS_SETUP_H

#include "app/app.h"
#include "format/replay.h"

/* Lets the user put a match together, starting from the last one. The header is only lent. */
void setup_open(struct app *app, const char *title,
                void (*start_match)(void *context, const struct header *header), void *context);

#endif
