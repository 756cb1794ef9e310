/*
 * The folder "shortcuts" of the user's cache, for what is slow to work out. A file is named by a
 * digest of this build and of a text that says what it is about, its subject, so that no other
 * build or subject reads it. It ends in a digest of that name and its contents, so that a damaged
 * one is ignored. The folder is held to a size by deleting the files that were used longest ago.
 * Nothing here can fail: the only cost of a missing file is time.
 */
#ifndef HISTORY_CACHE_FOLDER_H
#define HISTORY_CACHE_FOLDER_H

#include <stddef.h>

enum { CACHE_FOLDER_BYTES = 32 << 20 }; /* the most that the folder holds */

/* Holds the folder to fewer bytes than CACHE_FOLDER_BYTES, whenever this process writes to it. */
void cache_folder_limit(size_t bytes);

/* The most bytes that one file's contents can have within the folder's limit. May be 0. */
size_t cache_folder_room(void);

/* The contents that are kept for a subject, to free(); or NULL if none of up to `most` bytes are.
 */
void *cache_folder_read(const char *subject, size_t most, size_t *size);

/* Keeps contents for a subject, if they are within cache_folder_room(). */
void cache_folder_write(const char *subject, const void *contents, size_t size);

/* A checksum of the sources, the built-in files and the compiler. The makefile defines it. */
extern const char build_stamp[];

#endif
