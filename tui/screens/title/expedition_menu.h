/* Setting out on an expedition from the title screen, and the table of the best runs. */
#ifndef SCREENS_TITLE_EXPEDITION_MENU_H
#define SCREENS_TITLE_EXPEDITION_MENU_H

#include "app/app.h"

void expedition_menu_open(struct app *app);

#endif
