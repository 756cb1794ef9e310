/* Setting out on an expedition from the title screen, and the table of the best runs. */
#ifndef MODES_EXPEDITION_EXPEDITION_MENU_H
#define MODES_EXPEDITION_EXPEDITION_MENU_H

#include "app/app.h"
#include "library/scorebook.h"

void expedition_menu_open(struct app *app);
/* If a run is unfinished, asks whether to go on with it or to set out anew, and returns true. */
bool expedition_menu_ask_to_resume(struct app *app);

/*
 * Plays today's daily run as daily_run_open() chooses it, after giving `header` the day's seed.
 * `path` may be NULL. The caller shows `news`, which this adds to.
 */
bool expedition_menu_daily(struct app *app, struct header *header, const char *path,
                           struct scorebook_news *news, struct error *error);

#endif
