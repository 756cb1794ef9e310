#include "workshop/draft.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/json_layout.h"
#include "library/library.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct disk_version version_of(const char *text, size_t size)
{
    return (struct disk_version){size, fnv_bytes(FNV_OFFSET, text, size)};
}

/* Reads the version of the draft's file that is on the disk. Returns false if there is no file. */
static bool read_disk(const struct draft *draft, struct disk_version *version)
{
    struct error ignored;
    size_t size = 0;
    char *text = file_read(draft->path, RECOVERY_MAX_BYTES, &size, &ignored);
    bool found = text != NULL;

    *version = version_of(text, found ? size : 0);
    free(text);
    return found;
}

void draft_init(struct draft *draft, const char *path, enum file_kind kind, json_t *json)
{
    *draft = (struct draft){.kind = kind, .versions = {json}, .count = 1, .recovery = {.fd = -1}};
    text_format(draft->path, sizeof draft->path, "%s", path);
    draft->saved = read_disk(draft, &draft->disk) ? json_incref(json) : NULL;
}

static void forget_from(struct draft *draft, int first)
{
    while (draft->count > first)
        json_decref(draft->versions[--draft->count]);
}

void draft_free(struct draft *draft)
{
    forget_from(draft, 0);
    json_decref(draft->saved);
    append_file_close(&draft->recovery);
}

void draft_change(struct draft *draft, json_t *json)
{
    if (draft->kind == FILE_MAP && catalogue_kind(json) != FILE_MAP)
        json_object_set_new(json, "shapes", json_array());
    if (json_equal(json, draft_json(draft))) {
        json_decref(json);
        return;
    }
    forget_from(draft, draft->current + 1);
    if (draft->count == DRAFT_VERSIONS) {
        json_decref(draft->versions[0]);
        draft->count--;
        for (int i = 0; i < draft->count; i++)
            draft->versions[i] = draft->versions[i + 1];
    }
    draft->current = draft->count++;
    draft->versions[draft->current] = json;
}

bool draft_step(struct draft *draft, int step)
{
    bool possible = draft->current + step >= 0 && draft->current + step < draft->count;

    draft->current += possible ? step : 0;
    return possible;
}

bool draft_is_modified(const struct draft *draft)
{
    return !json_equal(draft_json(draft), draft->saved);
}

bool draft_is_outdated(const struct draft *draft)
{
    struct disk_version now;

    return read_disk(draft, &now) && (now.size != draft->disk.size || now.hash != draft->disk.hash);
}

/*
 * The draft as text, to free(). It is laid out, unless that would take it past its limit of size.
 */
static char *text_of(const struct draft *draft)
{
    char *text = json_layout(draft_json(draft));

    if (strlen(text) <= catalogue_limit(draft->kind))
        return text;
    free(text);
    return json_dumps(draft_json(draft), JSON_COMPACT);
}

bool draft_save(struct draft *draft, const char *path, struct error *error)
{
    bool in_place = strcmp(path, draft->path) == 0;

    if (in_place && !draft_is_modified(draft) && !draft_is_outdated(draft) &&
        access(path, F_OK) == 0)
        return true; /* and the file keeps its own layout */
    char *text = text_of(draft);
    size_t size = strlen(text), limit = catalogue_limit(draft->kind);
    size_t replaced = in_place ? draft->disk.size : 0;
    bool ok = size <= limit ||
              error_set(error, _("it is larger than the limit of %zu KiB"), limit / 1024);

    if (!ok || (size > replaced && !library_has_room(size - replaced, error)) ||
        !file_save(path, text, size, error)) {
        free(text);
        return false;
    }
    recovery_drop(&draft->recovery);
    if (!in_place)
        text_format(draft->path, sizeof draft->path, "%s", path);
    json_decref(draft->saved);
    draft->disk = version_of(text, size);
    free(text);
    draft->saved = json_incref(draft_json(draft));
    return true;
}
