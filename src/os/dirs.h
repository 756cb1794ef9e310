/* The user's own directories, by the XDG specification. */
#ifndef OS_DIRS_H
#define OS_DIRS_H

#include "base/error.h"

#include <stddef.h>

enum { PATH_SIZE = 4096 };

enum user_dir { DIR_CONFIG, DIR_DATA, DIR_STATE, DIR_CACHE };

/* The path of `relative` under that directory's "neodeol". Fails if the user has no home. */
bool dirs_path(char path[PATH_SIZE], enum user_dir dir, const char *relative, struct error *error);

#endif
