/* The day's one attempt at the daily run. */
#ifndef MODES_EXPEDITION_DAILY_RUN_H
#define MODES_EXPEDITION_DAILY_RUN_H

#include "library/scorebook.h"

/* The twist, from 1, of the daily run on a seed, under rules that have twists. */
int daily_run_twist(uint32_t seed, const struct rules *rules);

/*
 * Returns the game to play for the daily run on `header`'s seed. If the first attempt is
 * unfinished it is that one, resumed, and it fails if another process is playing it. Otherwise it
 * is a new game, recorded as by store_begin() at `path`, which counts only if it is the first.
 */
struct game *daily_run_open(const struct header *header, const char *path,
                            struct scorebook_news *news, struct error *error);

#endif
