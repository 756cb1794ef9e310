/* Whole files. Errors name the path. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include "os/dirs.h"

#include <sys/types.h>

/*
 * Reads a file of at most `limit` bytes. Returns its bytes and a NUL, to free(); or NULL, with
 * errno as the cause.
 */
char *file_read(const char *path, size_t limit, size_t *size, struct error *error);

/* Notes that this process reads the open file `fd`. file_read() does so itself. */
void file_note_read(int fd);
/* Whether a path leads to a plain file that was noted as read, by whichever name or link. */
bool file_was_read(const char *path);

/* Makes the directories above a path, for the user alone. */
bool file_make_parents(const char *path, struct error *error);

/* Writes a file for the user alone, by write and rename, so that it is never seen in part. */
bool file_replace(const char *path, const void *bytes, size_t size, struct error *error);

/* Like file_replace(), with the permissions of file_usual_mode(). Refuses a read-only file. */
bool file_save(const char *path, const void *bytes, size_t size, struct error *error);

/* The permissions of the file at `path`, or those that the umask gives a new one. */
mode_t file_usual_mode(const char *path);

/*
 * Makes an empty, hidden file beside the file that `path` leads to, and puts its name in
 * `temporary`. Returns its descriptor, or -1 with errno set.
 */
int file_open_temporary(char temporary[PATH_SIZE], const char *path, mode_t mode);
/* Renames `from` over the file that `to` leads to, keeping any link. A failure sets errno. */
bool file_rename_over(const char *from, const char *to);
/* Renames `from` to `to`, unless that name is taken. A failure sets errno. */
bool file_rename_new(const char *from, const char *to);

/*
 * Whether there is a file to read at `path`, a buffer of PATH_SIZE bytes. Any part of the path that
 * does not exist as it is spelled is changed to one that has the same name by text_same().
 */
bool file_find(char *path);

/* A path without its folders. */
const char *file_base_name(const char *path);
/* Copies a path without its folders and its ending, cleaned by text_clean(). */
void file_stem(char *stem, size_t size, const char *path);

/* Writes every byte, or returns false with errno set. */
bool file_write_all(int fd, const void *bytes, size_t size);

/* Reports errno against a path, and leaves errno as it was. Returns false. */
bool file_error(struct error *error, const char *path);

#endif
