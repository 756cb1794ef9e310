/* Telling the player what has become of their results. */
#ifndef SCREENS_MENUS_SCOREBOOK_NOTICE_H
#define SCREENS_MENUS_SCOREBOOK_NOTICE_H

#include "app/app.h"
#include "library/scorebook.h"

/* Shows the news, if there is any, as a notice. Trouble is printed again when the program ends. */
void scorebook_notice(struct app *app, const struct scorebook_news *news);

/* Counts the results that have waited, and shows the news of that. */
void scorebook_notice_catch_up(struct app *app);

#endif
