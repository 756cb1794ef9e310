/* The settings, and the keys. Each change takes effect at once, and is written at once. */
#ifndef SCREENS_MENUS_SETTINGS_H
#define SCREENS_MENUS_SETTINGS_H

#include "app/app.h"

void settings_open(struct app *app);

/* Only the prompt for the name, starting from `text`. */
void settings_ask_name(struct app *app, const char *label, const char *text);

#endif
