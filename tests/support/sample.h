/*
 * Replays for tests. The sample is tests/data/three.ndr: Ana, Bo and Cy play two rounds of classic,
 * of 7 and 12 turns. Turns 4, 7, 13 and 19 kill, and the best shot is Cy's in turn 5.
 */
#ifndef SUPPORT_SAMPLE_H
#define SUPPORT_SAMPLE_H

#include "game/game.h"

enum { SAMPLE_LINES = 31, SAMPLE_TURNS = 19, SAMPLE_FIRST_SHOT_LINE = 9 };

/* The sample's first `lines` lines, to free(). */
char *sample_text(int lines);
void sample_write(const char *path, int lines);
/*
 * Writes the sample's first lines into the library, under an ID. The path lasts until the next
 * call.
 */
const char *sample_store(const char *id, int lines);
struct game *sample_load(void);

/* Replaces a text, which must be there, in a file. */
void file_swap(const char *path, const char *from, const char *to);
void file_append(const char *path, const char *text);
void file_gzip(const char *path);

void file_put(const char *path, const void *bytes, size_t size);
bool file_is_gzipped(const char *path);
/* Fails the test unless a file, unpacked, has just this text. */
void assert_file_holds(const char *path, const char *text);

/* Loads a replay, or fails the test. */
struct game *must_load(const char *path);

/* A rule file for the heaviest turns. */
#define ENDLESS_NUKES "{\"extends\":\"standard\",\"weapons\":{\"nuke\":{\"start\":\"endless\"}}}"

/* A match of four in which everyone buys at random and fires wildly, played for `turns` turns. */
struct game *wild_game(const char *rules, const char *map, uint32_t seed, int turns);

/* The path of the library's newest replay, or of its newest unfinished one, to free(); or NULL. */
char *latest_replay(bool unfinished);

#endif
