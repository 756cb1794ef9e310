/* Folders with all that is in them. Links are not followed. Errors name the path. */
#ifndef OS_FOLDER_H
#define OS_FOLDER_H

#include "base/error.h"

/*
 * Calls `visit` for each plain file under `path`, at any depth, until it returns false. A file or
 * a folder that is not there, or that goes meanwhile, is no failure.
 */
typedef bool folder_visitor(void *context, const char *path, struct error *error);
bool folder_walk(const char *path, folder_visitor *visit, void *context, struct error *error);

/* The paths of what a folder holds, but for hidden files, in the order of their names. */
struct folder_list {
    char **paths;
    int count;
};
/* After a failure the list is empty, and errno has the cause. Either way it is to be freed. */
bool folder_list_read(struct folder_list *list, const char *path);
void folder_list_free(struct folder_list *list);

/* Copies each plain file under `from`, with its time of change, for the user alone. */
bool folder_copy(const char *from, const char *to, struct error *error);
/* Copies one plain file as folder_copy() does, and makes the folders above the copy. */
bool folder_copy_file(const char *from, const char *to, struct error *error);

/*
 * Gives the folder `to` a hard link to each file under `from`, and the folders that hold them. It
 * passes over a name that `to` has, and a file for which `wanted`, given its path from `from`, is
 * false.
 */
typedef bool folder_filter(void *context, const char *name);
bool folder_link(const char *from, const char *to, folder_filter *wanted, void *context,
                 struct error *error);
/*
 * Makes two folders change places. Where the system cannot do that at once, there is a moment in
 * which nothing has the name `other`.
 */
bool folder_exchange(const char *one, const char *other, struct error *error);

/* Deletes a folder. One that is not there is no failure. */
bool folder_remove(const char *path, struct error *error);

#endif
