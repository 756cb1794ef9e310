#include "game/packs.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "format/parse.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static struct pack *packs; /* NULL until they have been read */
static int pack_count;
static const char *shared_place;

bool packs_open(struct pack *pack, const char *path)
{
    struct problems problems = {0};

    *pack = (struct pack){0};
    text_format(pack->path, sizeof pack->path, "%s", path);
    pack->json = parse_file(path, PACK_MAX_BYTES, &pack->error);
    if (pack->json && !pack_file_read(&pack->label, pack->json, &problems)) {
        problems_finish(&problems, &pack->error);
        error_prefix(&pack->error, "%s", path);
        json_decref(pack->json);
        pack->json = NULL;
    }
    if (!pack->json) {
        pack->label = (struct pack_label){0};
        file_stem(pack->label.name, sizeof pack->label.name, path);
    }
    return pack->json;
}

static void add_pack(const char *path)
{
    if (pack_count < MAX_PACKS && output_file_has_ending(path, PACK_ENDING))
        packs_open(&packs[pack_count++], path);
}

/* Adds the packs in a folder, in the order of their files' names; or the one pack at `place`. */
static void add_packs(const char *place)
{
    struct folder_list files;

    if (!folder_list_read(&files, place) && errno == ENOTDIR)
        add_pack(place);
    for (int i = 0; i < files.count; i++)
        add_pack(files.paths[i]);
    folder_list_free(&files);
}

static void read_packs(void)
{
    char folder[PATH_SIZE];
    struct error ignored;

    packs = xcalloc(MAX_PACKS, sizeof *packs);
    if (dirs_path(folder, DIR_DATA, "packs", &ignored))
        add_packs(folder);
    if (!shared_place)
        return;
    add_packs(shared_place);
    text_format(folder, sizeof folder, "%s/packs", shared_place);
    add_packs(folder);
}

const struct pack *packs_at(int index)
{
    if (!packs)
        read_packs();
    return index < pack_count ? &packs[index] : NULL;
}

const struct pack *packs_named(const char *name)
{
    for (int i = 0; packs_at(i); i++)
        if (text_same(packs_at(i)->label.name, name))
            return packs_at(i);
    return NULL;
}

static struct file_in_pack find_in(const struct pack *pack, const char *folder, const char *name)
{
    struct folded wanted = text_fold(name);
    const char *key;
    json_t *file;

    json_object_foreach (json_object_get(pack ? pack->json : NULL, folder), key, file)
        if (strcmp(text_fold(key).text, wanted.text) == 0)
            return (struct file_in_pack){pack, key};
    return (struct file_in_pack){0};
}

struct file_in_pack packs_find(const char *folder, const char *name)
{
    const char *colon = strchr(name, ':');
    struct file_in_pack found = {0};
    char pack[TITLE_SIZE];

    if (colon) {
        text_format(pack, sizeof pack, "%.*s", (int)(colon - name), name);
        return find_in(packs_named(pack), folder, colon + 1);
    }
    for (int i = 0; !found.pack && packs_at(i); i++)
        found = find_in(packs_at(i), folder, name);
    return found;
}

json_t *packs_copy(const char *folder, const char *name)
{
    struct file_in_pack found = packs_find(folder, name);

    return found.pack ? pack_file_copy(found.pack->json, folder, found.name) : NULL;
}

bool packs_path(char path[PATH_SIZE], const char *name, struct error *error)
{
    char relative[PATH_SIZE];

    text_format(relative, sizeof relative, "packs/%s" PACK_ENDING, name);
    return dirs_path(path, DIR_DATA, relative, error);
}

void packs_share(const char *place)
{
    shared_place = place;
    packs_forget();
}

void packs_forget(void)
{
    while (pack_count > 0)
        json_decref(packs[--pack_count].json);
    free(packs);
    packs = NULL;
}
