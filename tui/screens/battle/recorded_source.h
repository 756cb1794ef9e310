/* A match at this keyboard, saved in the library as it is played. */
#ifndef SCREENS_BATTLE_RECORDED_SOURCE_H
#define SCREENS_BATTLE_RECORDED_SOURCE_H

#include "app/app.h"
#include "game/match_source.h"

/* Takes the game. If it can't be recorded, says so and carries on. */
struct match_source *recorded_source_open(struct app *app, struct game *game);

/* A source for a game at this keyboard that has its file already. Its result is counted. */
struct match_source *recorded_source_resume(const struct app *app, struct game *game);

#endif
