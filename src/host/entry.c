#include "host/entry.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/members.h"
#include "format/parse.h"
#include "host/visitor.h"
#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ENTRY_FORMAT = 1, MAX_ENTRY_BYTES = 4 * PATH_SIZE };

const char *const entry_kinds[] = {"private", "match", "rated", "run", "daily", NULL};

static bool open_path(char path[PATH_SIZE], const char *id)
{
    struct error ignored;

    return visitor_host_path(path, &ignored, "host/playing/%s", id);
}

static bool closed_path(char path[PATH_SIZE], const char *code)
{
    struct error ignored;

    return visitor_host_path(path, &ignored, "host/closed/%s", code) &&
           file_make_parents(path, &ignored);
}

static bool read_entry(struct host_entry *entry, const char *path)
{
    struct problems problems = {0};
    struct error error;
    json_t *json = parse_file(path, MAX_ENTRY_BYTES, &error);
    struct members object = members_of(&problems, json);

    *entry = (struct host_entry){0};
    member_number(&object, "format", 1, ENTRY_FORMAT, ENTRY_FORMAT);
    member_text(&object, "id", entry->id, sizeof entry->id);
    entry->kind = (enum entry_kind)member_choice(&object, "kind", entry_kinds, ENTRY_PRIVATE);
    /* Release 1.2 wrote the kind "match" for every listed room, though nobody chose to publish. */
    if (entry->kind == ENTRY_MATCH && !member_flag(&object, "chosen", false))
        entry->kind = ENTRY_PRIVATE;
    member_text(&object, "code", entry->code, sizeof entry->code);
    member_text(&object, "replay", entry->replay, sizeof entry->replay);
    visitor_rebase(entry->replay);
    entry->ended = member_flag(&object, "ended", false);
    entry->is_void = member_flag(&object, "void", false);
    entry->forfeit = member_number(&object, "forfeit", NOBODY, MAX_SEATS - 1, NOBODY);
    for (size_t slot = 0; slot < MAX_SEATS; slot++) {
        const char *id = json_string_value(json_array_get(json_object_get(json, "visitors"), slot));

        text_format(entry->visitors[slot], LABEL_SIZE, "%s", id ? id : "");
    }
    json_decref(json);
    return problems_finish(&problems, &error) && *entry->id;
}

void entry_keep(struct append_file *lock, const struct host_entry *entry)
{
    json_t *visitors = json_array();
    char path[PATH_SIZE];
    struct error ignored;

    for (int slot = 0; slot < MAX_SEATS; slot++)
        json_array_append_new(visitors, json_string(entry->visitors[slot]));

    json_t *json = json_pack(
        "{s:i, s:s, s:s, s:s, s:s, s:o, s:b, s:i, s:b}", "format", ENTRY_FORMAT, "id", entry->id,
        "kind", entry_kinds[entry->kind], "code", entry->code, "replay", entry->replay, "visitors",
        visitors, "ended", entry->ended, "forfeit", entry->forfeit, "void", entry->is_void);
    if (entry->kind == ENTRY_MATCH)
        json_object_set_new(json, "chosen", json_true());

    char *text = json_dumps(json, JSON_COMPACT);

    if (text && open_path(path, entry->id) && file_make_parents(path, &ignored)) {
        if (lock->fd >= 0 || append_file_open(lock, path, &ignored))
            append_file_replace(lock, text, strlen(text), &ignored);
        else
            append_file_create(lock, path, text, strlen(text), &ignored);
    }
    free(text);
    json_decref(json);
}

void entry_remove(const struct host_entry *entry)
{
    char path[PATH_SIZE];

    if (open_path(path, entry->id))
        unlink(path);
}

bool entry_set_aside(const struct host_entry *entry)
{
    char path[PATH_SIZE], closed[PATH_SIZE];

    return *entry->code && open_path(path, entry->id) && closed_path(closed, entry->code) &&
           rename(path, closed) == 0;
}

bool entry_take(const char *id, entry_handler *handle, int patience)
{
    char path[PATH_SIZE];
    struct append_file lock;
    struct host_entry entry;
    struct error ignored;

    if (!open_path(path, id) || !append_file_open(&lock, path, &ignored))
        return true;

    bool done = !read_entry(&entry, path) || handle(&entry, patience);
    append_file_close(&lock);
    return done;
}

/*
 * The ID of the folder's next pending result. After the last it closes the folder, and returns
 * NULL.
 */
static const char *next_id(DIR *folder)
{
    for (const struct dirent *file; folder && (file = readdir(folder));)
        if (*file->d_name != '.')
            return file->d_name;
    if (folder)
        closedir(folder);
    return NULL;
}

static DIR *open_folder(void)
{
    char path[PATH_SIZE];

    return open_path(path, "") ? opendir(path) : NULL;
}

void entry_take_all(entry_handler *handle, int patience)
{
    DIR *folder = open_folder();
    bool going = true;

    for (const char *id; (id = next_id(folder));)
        going = going && entry_take(id, handle, patience);
}

struct host_entry *entry_list_live(size_t *count)
{
    DIR *folder = open_folder();
    struct host_entry *entries = xcalloc(1, sizeof *entries);
    char path[PATH_SIZE];
    size_t capacity = 0;

    *count = 0;
    for (const char *id; (id = next_id(folder));) {
        entries = xreserve(entries, &capacity, *count + 1, sizeof *entries);
        *count +=
            open_path(path, id) && append_file_is_held(path) && read_entry(&entries[*count], path);
    }
    return entries;
}

bool entry_find_closed(struct host_entry *entry, const char *code)
{
    char path[PATH_SIZE];

    return closed_path(path, code) && read_entry(entry, path);
}

void entry_forget_closed(const char *code)
{
    char path[PATH_SIZE];

    if (closed_path(path, code))
        unlink(path);
}

bool entry_has_visitor(const struct host_entry *entry, const char *id)
{
    for (int slot = 0; slot < MAX_SEATS; slot++)
        if (strcmp(entry->visitors[slot], id) == 0)
            return true;
    return false;
}
