/*
 * The packs that are installed, or that a public host offers. Each stays one file, and is read once
 * by a process. A file in a pack is called "PACK:NAME", or NAME alone if no earlier pack has that.
 */
#ifndef GAME_PACKS_H
#define GAME_PACKS_H

#include "format/pack/pack_file.h"
#include "os/dirs.h"

enum { MAX_PACKS = 32 };

struct pack {
    struct pack_label label;
    char path[PATH_SIZE];
    json_t *json;       /* NULL if the file is unreadable; `label` then has only its file's name */
    struct error error; /* why `json` is NULL */
};

/* Lists the user's packs, and then the host's, from `index` 0. Returns NULL past the end. */
const struct pack *packs_at(int index);

/* The pack that has this name in any spelling, or NULL. */
const struct pack *packs_named(const char *name);

/* A file in a pack. Its `pack` is NULL if there is no such file. */
struct file_in_pack {
    const struct pack *pack;
    const char *name; /* as the pack spells it */
};

/* Finds the file that `name` means in `folder`, which is "rules", "maps" or "ai". */
struct file_in_pack packs_find(const char *folder, const char *name);

/* A whole copy of the file that packs_find() finds, or NULL. */
json_t *packs_copy(const char *folder, const char *name);

/* Reads the pack at `path` as pack_file_read() does. The caller releases its `json`. */
bool packs_open(struct pack *pack, const char *path);

/* The path at which the user's pack `name` is installed. */
bool packs_path(char path[PATH_SIZE], const char *name, struct error *error);

/*
 * Offers from now on the packs at `place`: one pack, or a folder with packs in it or in its folder
 * "packs". The string is not copied, and may be NULL.
 */
void packs_share(const char *place);

/* Has the packs read again when they are next needed. It ends every pointer into them. */
void packs_forget(void);

#endif
