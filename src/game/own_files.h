/* The user's own rule sets, opponents and maps, in the folders "rules", "ai" and "maps". */
#ifndef GAME_OWN_FILES_H
#define GAME_OWN_FILES_H

#include "os/dirs.h"
#include "sim/weapon.h"

#include <stddef.h>

enum { MAX_LISTED = 200 };

struct name_list {
    int count, builtin_count,
        own_count; /* they come in that order, and then those that are shared */
    char names[MAX_LISTED][TITLE_SIZE];
};

/* Where a file of this name is, or is to be made. Fails for a name that could be taken for a path.
 */
bool own_file_path(char path[PATH_SIZE], const char *folder, const char *name, struct error *error);

/*
 * The path for a user's file that is yet to be made, under a name as it was typed, which must be
 * free.
 */
bool own_file_new_path(char path[PATH_SIZE], const char *folder, const char *name,
                       struct error *error);

/* Whether there is one, however its name is spelt. */
bool own_file_find(char path[PATH_SIZE], const char *folder, const char *name);

/*
 * The path of a user's own file or, failing that, of a shared one. A shared file is only to be
 * read.
 */
bool own_file_find_or_shared(char path[PATH_SIZE], const char *folder, const char *name);
/* Shares the three folders of this directory from now on. Its name must last. */
void own_files_share(const char *folder);

/* Whether the file at `path` can be read, and holds text art. */
bool own_file_is_text_art(const char *path);

/* The names that a menu offers for a folder. For "maps", the landscapes come first. */
void own_files_list(struct name_list *list, const char *folder);

/* Where a name is in a list, or -1. It may have an edition. */
int name_list_find(const struct name_list *list, const char *name);

/* What they take up, with the editors' recovery copies. */
size_t own_files_bytes(void);

/*
 * Whether what the user typed is a path, and not a name. A word with a slash or a full stop is a
 * path, unless there is no such file and one of the user's own has the word for its name.
 */
bool own_files_is_path(const char *word);

/* For a visitor: from now on nothing is a path, and no name means a file in the current directory.
 */
void own_files_confine(void);
bool own_files_confined(void);

#endif
