/* Games on disk. The replay is the save. */
#ifndef GAME_STORE_H
#define GAME_STORE_H

#include "game/game.h"

/* Reads and re-simulates a replay ("-" is stdin). `notice` is empty unless a torn line was cut. */
struct game *store_load(const char *path, struct error *notice, struct error *error);

/* Like store_load(), and goes on recording to that file, which is as yet unchanged. */
struct game *store_resume(const char *path, struct error *notice, struct error *error);

/*
 * Starts recording a game, with all that it holds so far, to a file that must not exist, or with a
 * NULL path to a new one in the user's library.
 */
bool store_record(struct game *game, const char *path, struct error *error);

/* Does now what the next record would: unpacks a resumed file, and cuts a torn line from it. */
void store_sync(struct game *game);

/* Where a game is being recorded, or was when it ended; else NULL. */
const char *store_path(const struct game *game);

/* Returns true, once, if recording has failed. The game plays on. */
bool store_trouble(struct game *game, struct error *error);

/*
 * The library's newest replay, or the newest unfinished one that nobody is playing, to free(); NULL
 * if there is none.
 */
char *store_latest(bool unfinished);

#endif
