/* The ways into each screen. Each puts its screen on top of the app's stack. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "app/app.h"
#include "game/match_source.h"

void title_open(struct app *app);
void settings_open(struct app *app);
void keys_open(struct app *app);
/* Explains a screen; or closes it, if it is itself the help. */
void help_toggle(struct screen *screen);

/* Lets the user put a match together, starting from the last one. The header is only lent. */
void setup_open(struct app *app, const char *title,
                void (*start_match)(void *context, const struct header *header), void *context);

/* Plays at a table, from its game's last record on, and closes it in the end. */
void battle_open(struct app *app, struct match_source *source);

/* Takes the game. `speed` is in percent. */
void viewer_open(struct app *app, struct game *game, int turn, int speed);
void library_open(struct app *app);

/* Lists, joins and hosts rooms. */
void rooms_open(struct app *app);

#endif
