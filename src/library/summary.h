/*
 * A summary holds, in a few hundred bytes, all that library_read() found in a replay. It is in this
 * machine's byte order, and only the build that packed it may unpack it.
 */
#ifndef LIBRARY_SUMMARY_H
#define LIBRARY_SUMMARY_H

#include "library/library.h"

/* Sets the summary of an entry that has just been read, and has none yet. */
void summary_pack(struct library_entry *entry);

/*
 * Fills in an unread entry, all but its hits, from any `size` bytes, and keeps a copy of them as
 * its summary. If they are no summary it returns false, and the entry is as it was.
 */
bool summary_unpack(struct library_entry *entry, const unsigned char *bytes, size_t size);

/* Sets an entry's `hits` and `hit_count` from its summary, unless they are set already. */
void summary_unpack_hits(struct library_entry *entry);

#endif
