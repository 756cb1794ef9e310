/* Going on at this keyboard with a match that was saved. */
#ifndef SCREENS_BATTLE_RESUME_H
#define SCREENS_BATTLE_RESUME_H

#include "app/app.h"

/* Opens the battle screen on the unfinished replay at `path`, or gives notice of why it cannot. */
void resume_open(struct app *app, const char *path);

#endif
