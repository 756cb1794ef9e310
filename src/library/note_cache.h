/* The notes of replays that lack their own, kept in the user's cache once they are worked out. */
#ifndef LIBRARY_NOTE_CACHE_H
#define LIBRARY_NOTE_CACHE_H

#include "library/library.h"

/* A number that changes whenever an entry's file does, and with each release. */
uint64_t note_cache_stamp(const struct library_entry *entry);

/* An array with the note of each shot, or a string that says why it cannot be played; or NULL. */
json_t *note_cache_get(const struct library_entry *entry);

/* A cache that cannot be written costs only time, so nothing is reported. */
void note_cache_put(const struct library_entry *entry, json_t *notes);
void note_cache_remove(const struct library_entry *entry);

#endif
