/*
 * The summaries of the library's replays, in the file "summaries" of the user's cache. Each is
 * filed under its replay's stamp, so one of a file that has changed is never found. The file ends
 * in a digest of the build, the language and its contents, so a foreign or damaged one is ignored.
 * Nothing here can fail: the only cost of a missing summary is time.
 */
#ifndef LIBRARY_SUMMARY_CACHE_H
#define LIBRARY_SUMMARY_CACHE_H

#include "library/library.h"

#include <sys/stat.h>

enum { SUMMARY_CACHE_BYTES = 32 << 20 }; /* the most that the file holds */

/*
 * A number that changes whenever the file of this name does. It is 0 for a file that changed so
 * shortly before `now` that its times might not show another change.
 */
uint64_t summary_cache_stamp(const char *name, const struct stat *info, struct timespec now);

/* Unpacks the summary of each unread entry that has one in the cache, and calls `unpacked`. */
void summary_cache_load(struct library *library, void (*unpacked)(struct library_entry *entry));

/* If any entry has a summary that the cache lacks, replaces the cache with the entries' own. */
void summary_cache_save(struct library *library);

#endif
