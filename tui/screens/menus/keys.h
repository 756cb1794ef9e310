/* Every action with its keys, for the user to change. */
#ifndef SCREENS_MENUS_KEYS_H
#define SCREENS_MENUS_KEYS_H

#include "app/app.h"

void keys_open(struct app *app);

#endif
