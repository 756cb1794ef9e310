/* An expedition in plain text. */
#ifndef MODES_EXPEDITION_RUN_ACCOUNT_H
#define MODES_EXPEDITION_RUN_ACCOUNT_H

#include "app/app.h"
#include "game/game.h"
#include "host/counted_source.h"

#include <stdio.h>

/* Prints a run's whole account: its route, its build and its ground. */
void run_account_print(FILE *out, const struct game *game);
/* Prints the part of the account that says whose run it is. */
void run_account_print_title(FILE *out, const struct game *game);
/* Prints the part of the account that has the route and the build. */
void run_account_print_course(FILE *out, const struct match *match);
/* Opens a page of everything that the player carries, and the rules of the tier. */
void run_account_show_carried(struct app *app, const struct match *match);
/* Prints a daily run in three lines, to paste to friends. */
void run_account_print_brief(FILE *out, const struct game *game);
/* Writes the whole account, for an ended run, to the user's own folder: an account_saver. */
bool run_account_save(char news[ACCOUNT_NEWS_SIZE], const struct game *game, struct error *error);

#endif
