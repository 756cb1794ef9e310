#include "room/private_store.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/append_file.h"
#include "os/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool private_store_path(char path[PATH_SIZE], const char *folder, const char *name,
                        struct error *error)
{
    char relative[2 * PRIVATE_STORE_NAME_SIZE];

    if (*folder == '/') {
        text_format(path, PATH_SIZE, "%s/%s", folder, name);
        return true;
    }
    text_format(relative, sizeof relative, "%s/%s", folder, name);
    return dirs_path(path, DIR_STATE, relative, error);
}

static int newest_first(const void *left, const void *right)
{
    const struct timespec *a = &((const struct private_file *)left)->changed;
    const struct timespec *b = &((const struct private_file *)right)->changed;

    if (a->tv_sec != b->tv_sec)
        return a->tv_sec > b->tv_sec ? -1 : 1;
    return (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

struct private_file *private_store_list(const char *folder, const char *prefix, size_t *count)
{
    char path[PATH_SIZE];
    struct error ignored;
    DIR *directory = private_store_path(path, folder, "", &ignored) ? opendir(path) : NULL;
    struct private_file *files = NULL;
    size_t capacity = 0;
    struct stat info;

    *count = 0;
    if (!directory)
        return NULL;
    for (const struct dirent *file; (file = readdir(directory));) {
        const char *name = file->d_name;

        if (strchr(name, '.') || strncmp(name, prefix, strlen(prefix)) != 0 ||
            fstatat(dirfd(directory), name, &info, 0) != 0)
            continue;
        files = xreserve(files, &capacity, *count + 1, sizeof *files);
        text_format(files[*count].name, PRIVATE_STORE_NAME_SIZE, "%s", name);
        files[(*count)++].changed = append_file_changed(&info);
    }
    closedir(directory);
    if (files)
        qsort(files, *count, sizeof *files, newest_first);
    return files;
}

static void remove_oldest(const char *folder)
{
    size_t count;
    struct private_file *files = private_store_list(folder, "", &count);

    while (count >= PRIVATE_STORE_CAPACITY)
        private_store_remove(folder, files[--count].name);
    free(files);
}

bool private_store_put(const char *folder, const char *name, json_t *json, struct error *error)
{
    char path[PATH_SIZE];
    char *text = json_dumps(json, JSON_COMPACT);
    bool ok = private_store_path(path, folder, name, error);

    if (ok && access(path, F_OK) != 0)
        remove_oldest(folder);
    ok = ok && file_replace(path, text, strlen(text), error);
    free(text);
    json_decref(json);
    return ok;
}

json_t *private_store_get(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    struct error ignored;

    return private_store_path(path, folder, name, &ignored) ? json_load_file(path, 0, NULL) : NULL;
}

void private_store_remove(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (private_store_path(path, folder, name, &ignored))
        unlink(path);
}
