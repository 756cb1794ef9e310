/* What a screen is for, and its keys as they are bound. */
#ifndef SCREENS_MENUS_HELP_H
#define SCREENS_MENUS_HELP_H

#include "app/app.h"

/* Explains a screen; or closes it, if it is itself the help. */
void help_toggle(struct screen *screen);

#endif
