/* Games on disk. The replay is the save. */
#ifndef LIBRARY_STORE_H
#define LIBRARY_STORE_H

#include "game/game.h"

/* Reads and re-simulates a replay ("-" is stdin). `notice` is as in struct reader. */
struct game *store_load(const char *path, struct error *notice, struct error *error);

/* Like store_load(), and goes on recording to that file, which is as yet unchanged. */
struct game *store_resume(const char *path, struct error *notice, struct error *error);

/*
 * Starts recording a game, with all that it holds so far, to a file that must not exist, or with a
 * NULL path to a new one in the user's library.
 */
bool store_record(struct game *game, const char *path, struct error *error);

/*
 * Like store_record(), for a match that is about to be played, which a full or read-only disk must
 * not stop: store_trouble() tells of that, and every record tries again. With a NULL path it cannot
 * fail.
 */
bool store_begin(struct game *game, const char *path, struct error *error);

/*
 * Records a game in the library under an ID that other processes may use for it too, so that it is
 * there once. A file that holds a beginning of the game is continued. One that is being written, or
 * has more of the game, or its end, is left alone: KEEPING_THEIRS. If the file holds anything else,
 * the game gets a new name.
 */
enum keeping { KEEPING_OURS, KEEPING_THEIRS, KEEPING_FAILED };
enum keeping store_keep(struct game *game, const char *id, struct error *error);

/* Does now what the next record would: unpacks a resumed file, and cuts a torn line from it. */
void store_sync(struct game *game);

/* Where a game is being recorded, or was when it ended; NULL if it is not, or that is failing. */
const char *store_path(const struct game *game);

/* Returns true, once, with the cause, if recording has failed. The game plays on. */
bool store_trouble(struct game *game, struct error *error);

/* Returns true, with the cause, for as long as recording fails. */
bool store_failing(const struct game *game, struct error *error);

/*
 * Returns true, once, with a sentence, if recording has begun again or has moved to another file.
 */
bool store_news(struct game *game, struct error *news);

/*
 * Saves records that the game does not have yet, in place of the last such: a basket in the shop,
 * or one shot that is being worked out, whose place the game's next record takes.
 */
void store_pending(struct game *game, const struct record records[], int count);

/* Writes a game as it stands to a file that must not exist, and leaves its own recording alone. */
bool store_copy(const struct game *game, const char *path, struct error *error);

#endif
