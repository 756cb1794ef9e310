/* The form on which a visitor makes a challenge. */
#ifndef SCREENS_TITLE_CHALLENGE_FORM_H
#define SCREENS_TITLE_CHALLENGE_FORM_H

#include "app/app.h"

/* `name` is the opponent that the form begins with, or "" for anyone. */
void challenge_form_open(struct app *app, const char *name);

#endif
