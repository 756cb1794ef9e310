/* The user's matches and best shots, with a preview of the one under the cursor. */
#ifndef SCREENS_REPLAY_LIBRARY_H
#define SCREENS_REPLAY_LIBRARY_H

#include "app/app.h"

void library_open(struct app *app);

#endif
