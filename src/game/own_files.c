#include "game/own_files.h"

#include "base/arith.h"
#include "base/text.h"
#include "format/builtin.h"
#include "landscape/landscape.h"
#include "os/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool confined;

bool own_file_path(char path[PATH_SIZE], const char *folder, const char *name, struct error *error)
{
    char relative[PATH_SIZE];

    if (!*name || strpbrk(name, "/."))
        return error_set(error,
                         "a name needs a letter or more, and can have no slash or full stop");
    text_format(relative, sizeof relative, "%s/%s.json", folder, name);
    return dirs_path(path, DIR_DATA, relative, error);
}

bool own_file_find(char path[PATH_SIZE], const char *folder, const char *name)
{
    struct error ignored;

    if (!own_file_path(path, folder, name, &ignored))
        return false;
    if (access(path, F_OK) != 0 && strcmp(folder, "maps") == 0)
        memcpy(strrchr(path, '.'), ".png", sizeof ".png");
    return access(path, F_OK) == 0;
}

int name_list_find(const struct name_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (edition_match(name, list->names[i], NAME_TYPED) || strcmp(name, list->names[i]) == 0)
            return i;
    return -1;
}

static void add_name(struct name_list *list, const char *name)
{
    if (list->count < MAX_LISTED && name_list_find(list, name) < 0)
        text_format(list->names[list->count++], TITLE_SIZE, "%s", name);
}

/* Calls `visit` with the path of each file in one of the user's folders, in order. */
static void walk(enum user_dir dir, const char *folder,
                 void (*visit)(void *context, const char *folder, const char *path), void *context)
{
    char directory[PATH_SIZE], path[PATH_SIZE];
    struct error ignored;
    struct dirent **entries;
    int count = dirs_path(directory, dir, folder, &ignored)
                    ? scandir(directory, &entries, NULL, alphasort)
                    : -1;

    for (int i = 0; i < count; i++) {
        text_format(path, sizeof path, "%s/%s", directory, entries[i]->d_name);
        if (entries[i]->d_name[0] != '.')
            visit(context, folder, path);
        free(entries[i]);
    }
    if (count >= 0)
        free((void *)entries);
}

static void list_file(void *list, const char *folder, const char *path)
{
    char name[TITLE_SIZE], found[PATH_SIZE];

    file_stem(name, sizeof name, path);
    if (own_file_find(found, folder, name))
        add_name(list, name);
}

void own_files_list(struct name_list *list, const char *folder)
{
    list->count = 0;
    for (int i = 0; strcmp(folder, "maps") == 0 && landscape_at(i); i++)
        add_name(list, landscape_at(i)->name);
    for (int i = 0; builtin_at(folder, i); i++)
        add_name(list, builtin_at(folder, i)->name);
    list->builtin_count = list->count;
    walk(DIR_DATA, folder, list_file, list);
}

static void add_size(void *total, const char *folder, const char *path)
{
    enum { LEAST = 4096 }; /* what even an empty file costs */
    struct stat status;

    (void)folder;
    if (stat(path, &status) == 0)
        *(size_t *)total += (size_t)(status.st_size > LEAST ? status.st_size : LEAST);
}

size_t own_files_bytes(void)
{
    size_t total = 0;

    walk(DIR_DATA, "maps", add_size, &total);
    walk(DIR_DATA, "ai", add_size, &total);
    walk(DIR_STATE, "recovery", add_size, &total);
    return total;
}

bool own_files_is_path(const char *word)
{
    return !confined && strpbrk(word, "/.");
}

void own_files_confine(void)
{
    confined = true;
}

bool own_files_confined(void)
{
    return confined;
}
