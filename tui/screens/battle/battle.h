/* The battle screen. It shows the source's records, and asks for the next. */
#ifndef SCREENS_BATTLE_BATTLE_H
#define SCREENS_BATTLE_BATTLE_H

#include "app/app.h"
#include "game/match_source.h"

/* Plays a source's match from its last record on, and closes the source in the end. */
void battle_open(struct app *app, struct match_source *source);

/* Plays on at this keyboard with a game that has its file already. Takes the game. */
void battle_open_saved(struct app *app, struct game *game);

/* Plays a new game that is recorded in the library, or says what is wrong with the header. */
void battle_open_new(struct app *app, const struct header *header);

/*
 * Plays a new game that is recorded to the new file `path`, or if that is NULL in the library.
 * Returns its source, which the screen owns, or NULL.
 */
struct match_source *battle_open_recorded(struct app *app, const struct header *header,
                                          const char *path, struct error *error);
/* Plays a new game that is recorded nowhere, as a trial. */
bool battle_open_unsaved(struct app *app, const struct header *header, struct error *error);

#endif
