/* The screen of a visitor's challenges, and of the matches that have come of them. */
#ifndef SCREENS_TITLE_CHALLENGE_LIST_H
#define SCREENS_TITLE_CHALLENGE_LIST_H

#include "app/app.h"

void challenge_list_open(struct app *app);

#endif
