/* The title screen. */
#ifndef SCREENS_TITLE_TITLE_H
#define SCREENS_TITLE_TITLE_H

#include "app/app.h"

void title_open(struct app *app);

#endif
