/* Keeps the daily puzzles that have been made, in history/cache_folder.h. */
#ifndef MODES_PUZZLE_DAILY_CACHE_H
#define MODES_PUZZLE_DAILY_CACHE_H

#include "format/replay.h"

/* Whether `name` is that of a daily puzzle which has yet to be made here, and so will take time. */
bool daily_cache_lacks(const char *name);

/*
 * The file of the daily puzzle that is called `name`, or NULL on failure. A kept one is given only
 * if its solution solves it; otherwise the puzzle is made, and kept.
 */
json_t *daily_cache_file(const char *name, struct error *error);

#endif
