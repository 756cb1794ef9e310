/* What a public host offers from the title screen. */
#ifndef SCREENS_TITLE_HOST_MENUS_H
#define SCREENS_TITLE_HOST_MENUS_H

#include "app/app.h"

void host_menus_play_anyone(struct app *app);
void host_menus_scores(struct app *app);
void host_menus_recent(struct app *app);
void host_menus_watch_run(struct app *app);
/* Tells a guest how to make a key. */
void host_menus_advise_guest(struct app *app);
/* A visitor's name, their keys, and whether they can be watched. */
void host_menus_account(struct app *app);

#endif
