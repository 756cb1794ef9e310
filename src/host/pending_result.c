#include "host/pending_result.h"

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

enum { PENDING_FORMAT = 1, MAX_PENDING_BYTES = 4 * PATH_SIZE };

const char *const pending_kinds[] = {"private", "match", "rated", "run", "daily", NULL};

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

static bool read_pending(struct pending_result *pending, const char *path)
{
    struct problems problems = {0};
    struct error error;
    json_t *json = parse_file(path, MAX_PENDING_BYTES, &error);
    struct members object = members_of(&problems, json);

    *pending = (struct pending_result){0};
    member_number(&object, "format", 1, PENDING_FORMAT, PENDING_FORMAT);
    member_text(&object, "id", pending->id, sizeof pending->id);
    pending->kind =
        (enum pending_kind)member_choice(&object, "kind", pending_kinds, PENDING_PRIVATE);
    /* Release 1.2 wrote the kind "match" for every listed room, though nobody chose to publish. */
    if (pending->kind == PENDING_MATCH && !member_flag(&object, "chosen", false))
        pending->kind = PENDING_PRIVATE;
    member_text(&object, "code", pending->code, sizeof pending->code);
    member_text(&object, "replay", pending->replay, sizeof pending->replay);
    visitor_rebase(pending->replay);
    pending->ended = member_flag(&object, "ended", false);
    pending->is_void = member_flag(&object, "void", false);
    pending->forfeit = member_number(&object, "forfeit", NOBODY, MAX_SEATS - 1, NOBODY);
    for (size_t slot = 0; slot < MAX_SEATS; slot++) {
        const char *id = json_string_value(json_array_get(json_object_get(json, "visitors"), slot));

        text_format(pending->visitors[slot], LABEL_SIZE, "%s", id ? id : "");
    }
    json_decref(json);
    return problems_finish(&problems, &error) && *pending->id;
}

void pending_keep(struct append_file *lock, const struct pending_result *pending)
{
    json_t *visitors = json_array();
    char path[PATH_SIZE];
    struct error ignored;

    for (int slot = 0; slot < MAX_SEATS; slot++)
        json_array_append_new(visitors, json_string(pending->visitors[slot]));

    json_t *json =
        json_pack("{s:i, s:s, s:s, s:s, s:s, s:o, s:b, s:i, s:b}", "format", PENDING_FORMAT, "id",
                  pending->id, "kind", pending_kinds[pending->kind], "code", pending->code,
                  "replay", pending->replay, "visitors", visitors, "ended", pending->ended,
                  "forfeit", pending->forfeit, "void", pending->is_void);
    if (pending->kind == PENDING_MATCH)
        json_object_set_new(json, "chosen", json_true());

    char *text = json_dumps(json, JSON_COMPACT);

    if (text && open_path(path, pending->id) && file_make_parents(path, &ignored)) {
        if (lock->fd >= 0 || append_file_open(lock, path, &ignored))
            append_file_replace(lock, text, strlen(text), &ignored);
        else
            append_file_create(lock, path, text, strlen(text), &ignored);
    }
    free(text);
    json_decref(json);
}

void pending_remove(const struct pending_result *pending)
{
    char path[PATH_SIZE];

    if (open_path(path, pending->id))
        unlink(path);
}

bool pending_set_aside(const struct pending_result *pending)
{
    char path[PATH_SIZE], closed[PATH_SIZE];

    return *pending->code && open_path(path, pending->id) && closed_path(closed, pending->code) &&
           rename(path, closed) == 0;
}

bool pending_take(const char *id, pending_handler *handle, int patience)
{
    char path[PATH_SIZE];
    struct append_file lock;
    struct pending_result pending;
    struct error ignored;

    if (!open_path(path, id) || !append_file_open(&lock, path, &ignored))
        return true;

    bool done = !read_pending(&pending, path) || handle(&pending, patience);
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

void pending_take_all(pending_handler *handle, int patience)
{
    DIR *folder = open_folder();
    bool going = true;

    for (const char *id; (id = next_id(folder));)
        going = going && pending_take(id, handle, patience);
}

struct pending_result *pending_list_live(size_t *count)
{
    DIR *folder = open_folder();
    struct pending_result *live = xcalloc(1, sizeof *live);
    char path[PATH_SIZE];
    size_t capacity = 0;

    *count = 0;
    for (const char *id; (id = next_id(folder));) {
        live = xreserve(live, &capacity, *count + 1, sizeof *live);
        *count +=
            open_path(path, id) && append_file_is_held(path) && read_pending(&live[*count], path);
    }
    return live;
}

bool pending_find_closed(struct pending_result *pending, const char *code)
{
    char path[PATH_SIZE];

    return closed_path(path, code) && read_pending(pending, path);
}

void pending_forget_closed(const char *code)
{
    char path[PATH_SIZE];

    if (closed_path(path, code))
        unlink(path);
}

bool pending_has_visitor(const struct pending_result *pending, const char *id)
{
    for (int slot = 0; slot < MAX_SEATS; slot++)
        if (strcmp(pending->visitors[slot], id) == 0)
            return true;
    return false;
}
