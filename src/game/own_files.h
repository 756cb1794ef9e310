/* The user's own rule sets, opponents and maps, in the folders "rules", "ai" and "maps". */
#ifndef GAME_OWN_FILES_H
#define GAME_OWN_FILES_H

#include "game/packs.h"
#include "os/dirs.h"
#include "sim/weapon.h"

#include <stddef.h>

enum { MAX_LISTED = 400, NAMES_TEXT_SIZE = 256 };

struct name_list {
    /* The built-in names come first, then the user's own, the shared ones, and those of packs. */
    int count, builtin_count, own_count;
    char names[MAX_LISTED][TITLE_SIZE];
};

/*
 * Gives the path at which the user's file `name` is, or is to be made, in `folder`. Fails for a
 * name that could be taken for a path.
 */
bool own_file_path(char path[PATH_SIZE], const char *folder, const char *name, struct error *error);

/*
 * Gives the path for a new file in `folder`, from a name as it was typed. Fails if that is taken.
 */
bool own_file_new_path(char path[PATH_SIZE], const char *folder, const char *name,
                       struct error *error);

/*
 * Whether the user has a file of this name, in any spelling, in `folder`. If so, fills in `path`.
 */
bool own_file_find(char path[PATH_SIZE], const char *folder, const char *name);

/*
 * The path of a user's own file or, failing that, of a shared one. A shared file is only to be
 * read.
 */
bool own_file_find_or_shared(char path[PATH_SIZE], const char *folder, const char *name);
/*
 * Offers from now on the files in "rules", "ai" and "maps" under `folder`, and its packs, beside
 * the user's own. The string `folder` is not copied.
 */
void own_files_share(const char *folder);

/*
 * Finds the file of `folder` that another file, at `beside`, means by `name`. A path starts from
 * that file's directory. A name is looked for in the `folder` next to that directory, then in the
 * directory itself, and then as own_file_find_or_shared() does.
 */
bool own_file_named_by(char path[PATH_SIZE], const char *folder, const char *name,
                       const char *beside);

/* Writes the name that reaches a `file` of a pack: NAME unless that is hidden, or PACK:NAME. */
void own_files_name_in_pack(char name[TITLE_SIZE], const char *folder, struct file_in_pack file);

/* Whether the file at `path` can be read, and holds text art. */
bool own_file_is_text_art(const char *path);

/* The names that a menu offers for a folder. For "maps", the landscapes come first. */
void own_files_list(struct name_list *list, const char *folder);

/* Writes as many of the names of own_files_list() as fit, for a message that suggests them. */
void own_files_describe(char text[NAMES_TEXT_SIZE], const char *folder);

/* Where a name is in a list, or -1. It may have an edition. */
int name_list_find(const struct name_list *list, const char *name);

/* The bytes that the user's maps and opponents take up, with the editors' recovery copies. */
size_t own_files_bytes(void);

/*
 * Whether what the user typed is a path, and not a name. A word with a slash or a full stop is a
 * path, unless there is no such file and one of the user's own has the word for its name.
 */
bool own_files_is_path(const char *word);

/* Confines a visitor: from now on no word is a path, or means a file in the current directory. */
void own_files_confine(void);
bool own_files_confined(void);

#endif
