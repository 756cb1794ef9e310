/*
 * A game's shortcuts on disk, in the folder "shortcuts" of the user's cache. A file is named by a
 * digest of this build and of the match's header, so that no other build or match reads it, and it
 * ends in a digest of that name and its contents, so that a damaged one is ignored. The folder is
 * held to a size by deleting the files that were used longest ago. Nothing here can fail: the only
 * cost of a missing file is time.
 */
#ifndef HISTORY_SHORTCUT_CACHE_H
#define HISTORY_SHORTCUT_CACHE_H

#include "format/replay.h"
#include "history/shortcuts.h"

enum { SHORTCUT_CACHE_BYTES = 32 << 20 }; /* the most that the folder holds */

/* Holds the folder to fewer bytes than SHORTCUT_CACHE_BYTES, whenever this process writes to it. */
void shortcut_cache_limit(size_t bytes);

void shortcut_cache_load(struct shortcuts *shortcuts, const struct header *header);

/* Writes the table if it has news. */
void shortcut_cache_save(struct shortcuts *shortcuts, const struct header *header);

/* A checksum of the sources, the built-in files and the compiler. The makefile defines it. */
extern const char build_stamp[];

#endif
