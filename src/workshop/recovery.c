#include "workshop/recovery.h"

#include "base/hash.h"
#include "base/text.h"
#include "format/parse.h"
#include "library/library.h"
#include "os/dirs.h"
#include "os/entropy.h"
#include "os/file.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/*
 * How the paths of a file's copies begin: with a hash of the file's own path, by whichever way it
 * is reached.
 */
static bool copies_prefix(char prefix[PATH_SIZE], const char *path, struct error *error)
{
    const char *base = file_base_name(path);
    char folder[PATH_SIZE], relative[PATH_SIZE];

    text_format(folder, sizeof folder, "%.*s.", (int)(base - path), path);
    char *real = realpath(folder, NULL);

    text_format(relative, sizeof relative, "recovery/%08" PRIX32 "-",
                fnv_text(fnv_text(FNV_OFFSET, real ? real : folder), base));
    free(real);
    return dirs_path(prefix, DIR_STATE, relative, error);
}

static bool write_copy(struct append_file *copy, const char *path, const char *text,
                       struct error *error)
{
    char name[PATH_SIZE];

    if (copy->fd >= 0)
        return append_file_replace(copy, text, strlen(text), error) ||
               error_prefix(error, "%s", copy->path);
    if (!copies_prefix(name, path, error) || !library_has_room(0, error))
        return false;
    text_append(name, sizeof name, "%08" PRIX32 ".json", entropy_seed());
    return file_make_parents(name, error) &&
           (append_file_create(copy, name, text, strlen(text), error) ||
            error_prefix(error, "%s", name));
}

bool recovery_keep(struct append_file *copy, const char *path, json_t *json,
                   struct disk_version base, struct error *error)
{
    json_t *whole = json_pack("{s:I, s:I, s:O}", "size", (json_int_t)base.size, "hash",
                              (json_int_t)base.hash, "file", json);
    char *text = json_dumps(whole, JSON_COMPACT);
    bool ok = write_copy(copy, path, text, error);

    if (ok)
        futimens(copy->fd, NULL); /* recovery_take() goes by this time */
    free(text);
    json_decref(whole);
    return ok;
}

void recovery_drop(struct append_file *copy)
{
    if (copy->fd >= 0)
        unlink(copy->path);
    append_file_close(copy);
}

/* Opens as `copy` the latest file whose path begins with `prefix`, and which no editor holds. */
static bool open_latest(struct append_file *copy, const char *prefix)
{
    const char *name = file_base_name(prefix);
    char folder[PATH_SIZE], other[PATH_SIZE], latest[PATH_SIZE] = "";
    time_t changed = 0;
    struct stat status;
    struct error ignored;

    text_format(folder, sizeof folder, "%.*s", (int)(name - prefix), prefix);
    DIR *listing = opendir(folder);

    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        text_format(other, sizeof other, "%s%s", folder, entry->d_name);
        if (strncmp(entry->d_name, name, strlen(name)) == 0 && stat(other, &status) == 0 &&
            status.st_mtime >= changed && !append_file_is_held(other)) {
            changed = status.st_mtime;
            memcpy(latest, other, sizeof latest);
        }
    }
    if (listing)
        closedir(listing);
    return *latest && append_file_open(copy, latest, &ignored);
}

json_t *recovery_take(struct append_file *copy, const char *path, struct disk_version *base)
{
    char prefix[PATH_SIZE];
    struct error ignored;
    json_int_t size = 0, hash = 0;
    json_t *json = NULL;

    if (!copies_prefix(prefix, path, &ignored) || !open_latest(copy, prefix))
        return NULL;
    json_t *whole = parse_file(copy->path, RECOVERY_MAX_BYTES, &ignored);

    json_unpack(whole, "{s:I, s:I, s:o}", "size", &size, "hash", &hash, "file", &json);
    json = json_is_object(json) ? json_incref(json) : NULL;
    json_decref(whole);
    *base = (struct disk_version){(size_t)size, (uint32_t)hash};
    return json;
}
