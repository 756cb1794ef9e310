/*
 * Counting the user's results in the files that their modes keep: exactly once, and sooner or
 * later. The files change only under one lock, and each knows the results that it holds. Until a
 * result is counted, the folder "uncounted" has a link to its replay, which takes no room on a full
 * disk, or a copy. Whichever process next calls scorebook_catch_up() counts it from there.
 */
#ifndef LIBRARY_SCOREBOOK_H
#define LIBRARY_SCOREBOOK_H

#include "format/tally.h"
#include "game/game.h"

enum { SENTENCE_SIZE = 768 };

/* What to tell the player. The functions below add to it, so it begins as zeroes. */
struct scorebook_news {
    char text[1024]; /* whole sentences, or "" */
    bool trouble;    /* a result was not stored, or a damaged file was set aside */
};

/* Notes that a game is being played, so that its result is found even if this process is killed. */
void scorebook_expect(const struct game *game);
/* Takes that note back, if the game is left before its end. */
void scorebook_leave(const struct game *game);

/* Counts a game that has ended, if its mode says that it counts. */
void scorebook_count(const struct game *game, struct scorebook_news *news);
/* Counts a game that has ended, in a mode that `counts_attempts`. Each call is another attempt. */
void scorebook_count_attempt(const struct game *game, struct scorebook_news *news);

/* Counts the results that could not be stored when their games ended. */
void scorebook_catch_up(struct scorebook_news *news);

/* Waits to be the only process that changes the files of results. Returns what to close(), or -1.
 */
int scorebook_lock(struct error *error);
/* Adds a game's result to a tally, and may say in `standing`, of `size` bytes, how the tally
 * stands. */
typedef void scorebook_adder(const struct game *game, struct tally *tally, char *standing,
                             size_t size);

/* For a mode's `enter`: has `add` enter the result `id` in the tally `key` of records.json. */
bool scorebook_enter_in_tally(const struct game *game, const char *id, const char *key,
                              scorebook_adder *add, struct scorebook_news *news,
                              struct error *error);

/* Adds to the news that a damaged file has been renamed to `aside`. */
void scorebook_tell_of_damage(struct scorebook_news *news, const char *aside);

/* Adds a sentence to the news. */
void scorebook_tell(struct scorebook_news *news, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
