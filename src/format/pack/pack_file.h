/*
 * Packs: neodeol-pack(5). A pack is one JSON object that holds rule sets, maps and opponents, each
 * of them whole. So nothing in a pack is ever taken for a path.
 */
#ifndef FORMAT_PACK_PACK_FILE_H
#define FORMAT_PACK_PACK_FILE_H

#include "format/members.h"
#include "sim/weapon.h"

#define PACK_ENDING ".pack"

enum {
    PACK_FORMAT = 1,
    PACK_MAX_BYTES = 4 << 20,
    PACK_MAX_FILES = 100,
    PACK_FOLDERS = 3,
};

/* The members of a pack that hold its files: "rules", "maps" and "ai". */
extern const char *const pack_folders[PACK_FOLDERS];

/* What a pack says of itself. Only `name` and `title` are never empty. */
struct pack_label {
    char name[KEY_SIZE], title[TITLE_SIZE], author[TITLE_SIZE], version[KEY_SIZE];
    char blurb[BLURB_SIZE];
};

/* Whether the file at `path` is meant as a pack, by its ending or by its first member. */
bool pack_file_detect(const char *path);

/* Reads the members of a label from an `object`, which is a pack or the pack.json of a folder. */
void pack_file_read_label(struct pack_label *label, struct members *object);

/* Reads a pack's label, and checks its shape and the names of its files, but not the files. */
bool pack_file_read(struct pack_label *label, const json_t *pack, struct problems *problems);

/* Says what a pack that pack_file_read() has accepted is called, and how much it holds. */
struct error pack_file_summary(const json_t *pack);

/* Loads each file of a pack that pack_file_read() has accepted, and reports every mistake. */
void pack_file_check(const json_t *pack, struct problems *problems);

/*
 * A copy of the file `name` in a `folder` of a pack that pack_file_read() has accepted. If it is a
 * puzzle, the copy holds its rules in place of the name of the pack's own.
 */
json_t *pack_file_copy(const json_t *pack, const char *folder, const char *name);

#endif
