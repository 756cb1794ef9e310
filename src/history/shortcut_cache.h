/* A game's shortcuts on disk, in a file of history/cache_folder.h whose subject is the header. */
#ifndef HISTORY_SHORTCUT_CACHE_H
#define HISTORY_SHORTCUT_CACHE_H

#include "format/replay.h"
#include "history/shortcuts.h"

void shortcut_cache_load(struct shortcuts *shortcuts, const struct header *header);

/* Writes the table if it has news. */
void shortcut_cache_save(struct shortcuts *shortcuts, const struct header *header);

#endif
