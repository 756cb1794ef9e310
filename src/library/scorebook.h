/*
 * Counting the user's results in records.json and expeditions.json: exactly once, and sooner or
 * later. Both files change only under one lock, and each knows the results that it holds. Until a
 * result is counted, the folder "uncounted" has a link to its replay, which takes no room on a full
 * disk, or a copy. Whichever process next calls scorebook_catch_up() counts it from there.
 */
#ifndef LIBRARY_SCOREBOOK_H
#define LIBRARY_SCOREBOOK_H

#include "game/game.h"
#include "modes/expedition/run_table.h"

/* What to tell the player. The functions below add to it, so it begins as zeroes. */
struct scorebook_news {
    char text[1024]; /* whole sentences, or "" */
    bool trouble;    /* a result was not stored, or a damaged file was set aside */
};

/* Notes that a game is being played, so that its result is found even if this process is killed. */
void scorebook_expect(const struct game *game);
/* Takes that note back, if the game is left before its end. */
void scorebook_leave(const struct game *game);

/* Counts an operation, a quick match or an expedition that has ended. Ignores other games. */
void scorebook_count(const struct game *game, struct scorebook_news *news);
/* Counts an attempt at a puzzle that has ended. Each call is another attempt. */
void scorebook_count_attempt(const struct game *game, struct scorebook_news *news);

/* Counts the results that could not be stored when their games ended. */
void scorebook_catch_up(struct scorebook_news *news);

/* Waits to be the only process that changes either file. Returns what to close(), or -1. */
int scorebook_lock(struct error *error);
/*
 * Reads expeditions.json in order to change it, under scorebook_lock(). A damaged one is set aside,
 * and the table is made again from the library's runs, other than the one on the seed `skipped`.
 */
bool scorebook_read_runs(struct run_table *table, uint32_t skipped, struct scorebook_news *news,
                         struct error *error);

/* Adds a sentence to the news. */
void scorebook_tell(struct scorebook_news *news, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
