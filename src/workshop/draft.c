#include "workshop/draft.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/fields.h"
#include "format/json_layout.h"
#include "library/library.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RECOVERY_MAX_BYTES = 8 << 20 };

static char *read_disk(const struct draft *draft, size_t *size)
{
    struct error ignored;

    *size = 0;
    return file_read(draft->path, RECOVERY_MAX_BYTES, size, &ignored);
}

void draft_init(struct draft *draft, const char *path, size_t limit, json_t *json)
{
    *draft = (struct draft){.limit = limit, .versions = {json}, .count = 1};
    text_format(draft->path, sizeof draft->path, "%s", path);
    draft->disk = read_disk(draft, &draft->disk_size);
    draft->saved = draft->disk ? json_incref(json) : NULL;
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
    free(draft->disk);
}

void draft_change(struct draft *draft, json_t *json)
{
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
    size_t size;
    char *now = read_disk(draft, &size);
    bool outdated =
        now && (!draft->disk || size != draft->disk_size || memcmp(now, draft->disk, size) != 0);

    free(now);
    return outdated;
}

/* Without its layout, if only so would the game read it. */
static char *text_of(const struct draft *draft)
{
    char *text = json_layout(draft_json(draft));

    if (strlen(text) <= draft->limit)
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
    size_t size = strlen(text), replaced = in_place ? draft->disk_size : 0;
    bool ok = size <= draft->limit ||
              error_set(error, _("it is larger than the limit of %zu KiB"), draft->limit / 1024);

    if (!ok || (size > replaced && !library_has_room(size - replaced, error)) ||
        !file_save(path, text, size, error)) {
        free(text);
        return false;
    }
    draft_drop_recovery(draft);
    if (!in_place)
        text_format(draft->path, sizeof draft->path, "%s", path);
    free(draft->disk);
    json_decref(draft->saved);
    draft->disk = text;
    draft->disk_size = size;
    draft->saved = json_incref(draft_json(draft));
    return true;
}

/* Its name has a hash of the file's folder, by whichever path that is reached. */
bool draft_recovery_path(const struct draft *draft, char path[PATH_SIZE], struct error *error)
{
    const char *base = file_base_name(draft->path);
    char folder[PATH_SIZE], relative[PATH_SIZE];
    uint32_t hash = FNV_OFFSET;

    text_format(folder, sizeof folder, "%.*s.", (int)(base - draft->path), draft->path);
    char *real = realpath(folder, NULL);

    for (const char *at = real ? real : folder; *at; at++)
        hash = fnv_byte(hash, (uint8_t)*at);
    free(real);
    text_format(relative, sizeof relative, "recovery/%08" PRIX32 "-%.200s", hash, base);
    return dirs_path(path, DIR_STATE, relative, error);
}

bool draft_keep_recovery(const struct draft *draft, struct error *error)
{
    char path[PATH_SIZE], *text = text_of(draft);
    bool ok = draft_recovery_path(draft, path, error) &&
              (access(path, F_OK) == 0 || library_has_room(0, error)) &&
              file_replace(path, text, strlen(text), error);

    free(text);
    return ok;
}

void draft_drop_recovery(const struct draft *draft)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (draft_recovery_path(draft, path, &ignored))
        unlink(path);
}

json_t *draft_recovery(const struct draft *draft)
{
    char path[PATH_SIZE];
    struct error ignored;
    json_t *json = draft_recovery_path(draft, path, &ignored)
                       ? fields_read(path, RECOVERY_MAX_BYTES, &ignored)
                       : NULL;

    if (json_is_object(json) && !json_equal(json, draft_json(draft)))
        return json;
    json_decref(json);
    return NULL;
}
