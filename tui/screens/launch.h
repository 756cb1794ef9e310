/* Starting a match at this keyboard. */
#ifndef SCREENS_LAUNCH_H
#define SCREENS_LAUNCH_H

#include "screens/screens.h"

/* A new game, recorded in the library if that can be done. Says why, if it returns NULL. */
struct table *launch_table(struct app *app, const struct header *header);

/* The same, with the battle screen opened on it. */
bool launch_match(struct app *app, const struct header *header);

#endif
