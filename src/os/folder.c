#include "os/folder.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/append_file.h"
#include "os/dirs.h"
#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool folder_walk(const char *path, folder_visitor *visit, void *context, struct error *error)
{
    DIR *folder = opendir(path);
    char inner[PATH_SIZE];
    struct stat info;
    bool ok = true;

    if (!folder)
        return errno == ENOENT || file_error(error, path);
    for (const struct dirent *file; ok && (file = readdir(folder));) {
        if (strcmp(file->d_name, ".") == 0 || strcmp(file->d_name, "..") == 0)
            continue;
        text_format(inner, sizeof inner, "%s/%s", path, file->d_name);
        if (lstat(inner, &info) != 0)
            ok = errno == ENOENT || file_error(error, inner);
        else if (S_ISDIR(info.st_mode))
            ok = folder_walk(inner, visit, context, error);
        else if (S_ISREG(info.st_mode))
            ok = visit(context, inner, error);
    }
    closedir(folder);
    return ok;
}

bool folder_copy_file(const char *from, const char *to, struct error *error)
{
    enum { MAX_GROWTH = 1 << 20 }; /* bytes, between measuring a file and reading it */
    struct stat info;
    size_t size;

    if (stat(from, &info) != 0)
        return file_error(error, from);

    char *bytes = file_read(from, (size_t)info.st_size + MAX_GROWTH, &size, error);
    bool ok = bytes && file_replace(to, bytes, size, error);

    if (ok)
        utimensat(AT_FDCWD, to,
                  (struct timespec[]){{.tv_nsec = UTIME_OMIT}, append_file_changed(&info)}, 0);
    free(bytes);
    return ok;
}

struct copying {
    const char *from, *to;
};

static bool copy_visited(void *context, const char *path, struct error *error)
{
    const struct copying *copying = context;
    char copy[PATH_SIZE];

    text_format(copy, sizeof copy, "%s%s", copying->to, path + strlen(copying->from));
    return folder_copy_file(path, copy, error) || (access(path, F_OK) != 0 && errno == ENOENT);
}

bool folder_copy(const char *from, const char *to, struct error *error)
{
    return folder_walk(from, copy_visited, &(struct copying){from, to}, error);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool folder_list_read(struct folder_list *list, const char *path)
{
    char inner[PATH_SIZE];
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, alphasort);

    *list = (struct folder_list){0};
    if (count < 0)
        return false;
    *list = (struct folder_list){(char **)xcalloc((size_t)count + 1, sizeof *list->paths), count};
    for (int i = 0; i < count; i++) {
        text_format(inner, sizeof inner, "%s/%s", path, entries[i]->d_name);
        list->paths[i] = xstrdup(inner);
        free(entries[i]);
    }
    free((void *)entries);
    return true;
}

void folder_list_free(struct folder_list *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free((void *)list->paths);
}

struct linking {
    size_t skipped; /* the bytes of a path that come before the name that `wanted` is given */
    folder_filter *wanted;
    void *context;
};

static bool link_tree(const char *from, const char *to, const struct linking *linking,
                      struct error *error)
{
    DIR *folder = opendir(from);
    char old[PATH_SIZE], new[PATH_SIZE];
    struct stat info;
    bool ok = true;

    if (!folder)
        return file_error(error, from);
    for (const struct dirent *file; ok && (file = readdir(folder));) {
        if (strcmp(file->d_name, ".") == 0 || strcmp(file->d_name, "..") == 0)
            continue;
        text_format(old, sizeof old, "%s/%s", from, file->d_name);
        text_format(new, sizeof new, "%s/%s", to, file->d_name);
        if (lstat(old, &info) != 0)
            ok = file_error(error, old);
        else if (S_ISDIR(info.st_mode))
            ok = (mkdir(new, info.st_mode) == 0 || errno == EEXIST || file_error(error, new)) &&
                 link_tree(old, new, linking, error);
        else if (linking->wanted(linking->context, old + linking->skipped))
            ok = linkat(AT_FDCWD, old, AT_FDCWD, new, 0) == 0 || errno == EEXIST ||
                 file_error(error, old);
    }
    closedir(folder);
    return ok;
}

bool folder_link(const char *from, const char *to, folder_filter *wanted, void *context,
                 struct error *error)
{
    return link_tree(from, to, &(struct linking){strlen(from) + 1, wanted, context}, error);
}

bool folder_exchange(const char *one, const char *other, struct error *error)
{
    char aside[PATH_SIZE];

#ifdef RENAME_EXCHANGE
    if (renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE) == 0)
        return true;
#endif
    text_format(aside, sizeof aside, "%s~", one);
    if (rename(other, aside) != 0)
        return file_error(error, other);
    if (rename(one, other) == 0)
        return rename(aside, one) == 0 || file_error(error, aside);
    file_error(error, other);
    rename(aside, other);
    return false;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk)
{
    (void)info, (void)type, (void)walk;
    return remove(path);
}

bool folder_remove(const char *path, struct error *error)
{
    enum { OPEN_FOLDERS = 8 };

    return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
           file_error(error, path);
}
