#include "game/own_files.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/map_file.h"
#include "format/map/text_art.h"
#include "landscape/landscape.h"
#include "os/file.h"
#include "os/folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool confined;
static const char *shared_folder;

static bool refuse_name(struct error *error)
{
    return error_set(error, _("a name needs a letter or more, and can have no slash or full stop"));
}

bool own_file_path(char path[PATH_SIZE], const char *folder, const char *name, struct error *error)
{
    char relative[PATH_SIZE];

    if (!*name || *name == '.' || strchr(name, '/'))
        return refuse_name(error);
    text_format(relative, sizeof relative, "%s/%s.json", folder, name);
    return dirs_path(path, DIR_DATA, relative, error);
}

bool own_file_new_path(char path[PATH_SIZE], const char *folder, const char *name,
                       struct error *error)
{
    char trimmed[TITLE_SIZE];
    struct name_list taken;

    text_trim(trimmed, sizeof trimmed, name);
    own_files_list(&taken, folder);
    if (name_list_find(&taken, trimmed) >= 0)
        return error_set(error, _("that name is taken"));
    if (strchr(trimmed, '.')) /* a file in the current folder could hide it */
        return refuse_name(error);
    if (strlen(trimmed) >= KEY_SIZE)
        return error_set(error, _("that name is too long"));
    return own_file_path(path, folder, trimmed, error);
}

bool own_file_is_text_art(const char *path)
{
    struct error ignored;
    size_t size;
    char *text = file_read(path, MAP_MAX_BYTES, &size, &ignored);
    bool art = text && text_art_detect(text, size);

    free(text);
    return art;
}

static bool find_with_ending(char path[PATH_SIZE], const char *ending)
{
    *strrchr(path, '.') = '\0';
    text_append(path, PATH_SIZE, "%s", ending);
    return file_find(path);
}

/* Finds `path`, which ends in ".json". A map may instead be a picture, or text art. */
static bool exists(char path[PATH_SIZE], const char *folder)
{
    return file_find(path) || (strcmp(folder, "maps") == 0 &&
                               (find_with_ending(path, ".png") ||
                                (find_with_ending(path, ".txt") && own_file_is_text_art(path))));
}

bool own_file_find(char path[PATH_SIZE], const char *folder, const char *name)
{
    struct error ignored;

    return own_file_path(path, folder, name, &ignored) && exists(path, folder);
}

bool own_file_find_or_shared(char path[PATH_SIZE], const char *folder, const char *name)
{
    struct error ignored;

    if (own_file_find(path, folder, name))
        return true;
    if (!shared_folder || !own_file_path(path, folder, name, &ignored))
        return false;
    text_format(path, PATH_SIZE, "%s/%s/%s.json", shared_folder, folder, name);
    return exists(path, folder);
}

void own_files_share(const char *folder)
{
    shared_folder = folder;
    packs_share(folder);
}

bool own_file_named_by(char path[PATH_SIZE], const char *folder, const char *name,
                       const char *beside)
{
    int directory = *name == '/' ? 0 : (int)(file_base_name(beside) - beside);

    if (own_files_is_path(name)) {
        text_format(path, PATH_SIZE, "%.*s%s", directory, beside, name);
        file_find(path);
        return true;
    }
    if (confined)
        return own_file_find_or_shared(path, folder, name);
    text_format(path, PATH_SIZE, "%.*s../%s/%s.json", directory, beside, folder, name);
    if (exists(path, folder))
        return true;
    text_format(path, PATH_SIZE, "%.*s%s.json", directory, beside, name);
    return (exists(path, folder) && strcmp(path, beside) != 0) ||
           own_file_find_or_shared(path, folder, name);
}

void own_files_name_in_pack(char name[TITLE_SIZE], const char *folder, struct file_in_pack file)
{
    char path[PATH_SIZE];
    bool hidden = builtin_find_typed(folder, file.name) ||
                  (strcmp(folder, "maps") == 0 && (landscape_find(file.name, NAME_TYPED) ||
                                                   builtin_find_typed("puzzles", file.name))) ||
                  own_file_find_or_shared(path, folder, file.name) ||
                  packs_find(folder, file.name).pack != file.pack;

    text_format(name, TITLE_SIZE, "%s%s%s", hidden ? file.pack->label.name : "", hidden ? ":" : "",
                file.name);
}

int name_list_find(const struct name_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (edition_match(name, list->names[i], NAME_TYPED) || text_same(name, list->names[i]))
            return i;
    return -1;
}

static void add_name(struct name_list *list, const char *name)
{
    if (list->count < MAX_LISTED && name_list_find(list, name) < 0)
        text_format(list->names[list->count++], TITLE_SIZE, "%s", name);
}

/* Calls `visit` with the path of each file in a directory, in order. */
static void walk_directory(const char *directory, const char *folder,
                           void (*visit)(void *context, const char *folder, const char *path),
                           void *context)
{
    struct folder_list files;

    folder_list_read(&files, directory);
    for (int i = 0; i < files.count; i++)
        visit(context, folder, files.paths[i]);
    folder_list_free(&files);
}

static void walk(enum user_dir dir, const char *folder,
                 void (*visit)(void *context, const char *folder, const char *path), void *context)
{
    char directory[PATH_SIZE];
    struct error ignored;

    if (dirs_path(directory, dir, folder, &ignored))
        walk_directory(directory, folder, visit, context);
}

static void list_file(void *list, const char *folder, const char *path)
{
    char name[TITLE_SIZE], found[PATH_SIZE];

    file_stem(name, sizeof name, path);
    if (own_file_find_or_shared(found, folder, name))
        add_name(list, name);
}

static void list_pack(struct name_list *list, const char *folder, const struct pack *pack)
{
    char name[TITLE_SIZE];
    const char *key;
    json_t *file;

    json_object_foreach (json_object_get(pack->json, folder), key, file) {
        own_files_name_in_pack(name, folder, (struct file_in_pack){pack, key});
        add_name(list, name);
    }
}

void own_files_list(struct name_list *list, const char *folder)
{
    char shared[PATH_SIZE];

    list->count = 0;
    for (int i = 0; strcmp(folder, "maps") == 0 && landscape_at(i); i++)
        add_name(list, landscape_at(i)->name);
    for (int i = 0; builtin_at(folder, i); i++)
        add_name(list, builtin_at(folder, i)->name);
    list->builtin_count = list->count;
    walk(DIR_DATA, folder, list_file, list);
    list->own_count = list->count - list->builtin_count;
    text_format(shared, sizeof shared, "%s/%s", shared_folder ? shared_folder : "", folder);
    if (shared_folder)
        walk_directory(shared, folder, list_file, list);
    for (int i = 0; packs_at(i); i++)
        list_pack(list, folder, packs_at(i));
}

void own_files_describe(char text[NAMES_TEXT_SIZE], const char *folder)
{
    struct name_list list;

    *text = '\0';
    own_files_list(&list, folder);
    for (int i = 0; i < list.count; i++)
        text_append(text, NAMES_TEXT_SIZE, "%s%s", i ? ", " : "", list.names[i]);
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
    static const char *const folders[] = {"maps", "ai", "rules"};
    char path[PATH_SIZE];

    if (confined || !strpbrk(word, "/."))
        return false;
    text_format(path, sizeof path, "%s", word);
    if (file_find(path))
        return true;
    for (int i = 0; i < COUNT_OF(folders); i++)
        if (own_file_find_or_shared(path, folders[i], word))
            return false;
    return true;
}

void own_files_confine(void)
{
    confined = true;
}

bool own_files_confined(void)
{
    return confined;
}
