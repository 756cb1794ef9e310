/*
 * A file that the user has named for a command or a screen to write. It never takes the place of a
 * file that this process has read, takes that of any other only if the user said so, is not given
 * a name that means another format, and appears whole or not at all. Errors name the path.
 *
 * In these functions `ending` is the usual ending of the format to be written, such as ".png". The
 * path "-" is standard output; it, a device and a pipe are written as the bytes come.
 */
#ifndef OS_OUTPUT_FILE_H
#define OS_OUTPUT_FILE_H

#include "os/dirs.h"

#include <stdio.h>

/* What to do about a file that has the name already and is no input. */
enum if_exists {
    IF_EXISTS_REFUSE,
    IF_EXISTS_SUGGEST_FORCE, /* refuse, for a command that has the option --force */
    IF_EXISTS_REPLACE,
};

struct output_file {
    FILE *stream;              /* to write to; NULL once committed or discarded */
    char path[PATH_SIZE];      /* as the user named it */
    char temporary[PATH_SIZE]; /* the file that `stream` writes, or "" if it writes to `path` */
    enum if_exists if_exists;
};

/* Whether a path ends in `ending`, in any letter case. */
bool output_file_has_ending(const char *path, const char *ending);

/* The ending of a path if it plainly means some format, as ".zip" does; otherwise NULL. */
const char *output_file_telling_ending(const char *path);

/* Fails if the path's ending plainly means a format other than that of `ending`. */
bool output_file_check_ending(const char *path, const char *ending, struct error *error);

/* Fails if the file may not be written. Call it after reading the inputs. It changes nothing. */
bool output_file_check(const char *path, const char *ending, enum if_exists if_exists,
                       struct error *error);

/* Does output_file_check() and opens the stream. A process has one such file open at a time. */
bool output_file_open(struct output_file *file, const char *path, const char *ending,
                      enum if_exists if_exists, struct error *error);

/* Closes the stream and gives the file its name. After a failure, the path holds what it did. */
bool output_file_commit(struct output_file *file, struct error *error);

/* Closes the stream and removes what was written. Does nothing after output_file_commit(). */
void output_file_discard(struct output_file *file);

#endif
