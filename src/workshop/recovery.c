#include "workshop/recovery.h"

#include "base/hash.h"
#include "base/text.h"
#include "format/fields.h"
#include "library/library.h"
#include "os/dirs.h"
#include "os/file.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static uint32_t hash_text(uint32_t hash, const char *text)
{
    for (; *text; text++)
        hash = fnv_byte(hash, (uint8_t)*text);
    return hash;
}

/* Its name has a hash of the file's path, by whichever way that is reached. */
static bool own_copy(char copy[PATH_SIZE], const char *path, struct error *error)
{
    const char *base = file_base_name(path);
    char folder[PATH_SIZE], relative[PATH_SIZE];

    text_format(folder, sizeof folder, "%.*s.", (int)(base - path), path);
    char *real = realpath(folder, NULL);

    text_format(relative, sizeof relative, "recovery/%08" PRIX32 "-%ld.json",
                hash_text(hash_text(FNV_OFFSET, real ? real : folder), base), (long)getpid());
    free(real);
    return dirs_path(copy, DIR_STATE, relative, error);
}

bool recovery_keep(const char *path, json_t *json, struct disk_version base, struct error *error)
{
    json_t *whole = json_pack("{s:I, s:I, s:O}", "size", (json_int_t)base.size, "hash",
                              (json_int_t)base.hash, "file", json);
    char copy[PATH_SIZE], *text = json_dumps(whole, JSON_COMPACT);
    bool ok = own_copy(copy, path, error) &&
              (access(copy, F_OK) == 0 || library_has_room(0, error)) &&
              file_replace(copy, text, strlen(text), error);

    free(text);
    json_decref(whole);
    return ok;
}

void recovery_drop(const char *path)
{
    char copy[PATH_SIZE];
    struct error ignored;

    if (own_copy(copy, path, &ignored))
        unlink(copy);
}

/* Renames to `copy` the latest of those whose names begin as its own does. */
static void adopt_latest(const char *copy)
{
    const char *name = file_base_name(copy);
    char folder[PATH_SIZE], other[PATH_SIZE], latest[PATH_SIZE] = "";
    time_t changed = 0;
    struct stat status;

    text_format(folder, sizeof folder, "%.*s", (int)(name - copy), copy);
    DIR *listing = opendir(folder);

    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        text_format(other, sizeof other, "%s%s", folder, entry->d_name);
        if (strncmp(entry->d_name, name, strcspn(name, "-") + 1) == 0 &&
            stat(other, &status) == 0 && status.st_mtime >= changed) {
            changed = status.st_mtime;
            memcpy(latest, other, sizeof latest);
        }
    }
    if (listing)
        closedir(listing);
    if (*latest)
        rename(latest, copy);
}

json_t *recovery_take(const char *path, struct disk_version *base)
{
    char copy[PATH_SIZE];
    struct error ignored;
    json_int_t size = 0, hash = 0;
    json_t *json = NULL;

    if (!own_copy(copy, path, &ignored))
        return NULL;
    if (access(copy, F_OK) != 0)
        adopt_latest(copy);
    json_t *whole = fields_read(copy, RECOVERY_MAX_BYTES, &ignored);

    json_unpack(whole, "{s:I, s:I, s:o}", "size", &size, "hash", &hash, "file", &json);
    json = json_is_object(json) ? json_incref(json) : NULL;
    json_decref(whole);
    *base = (struct disk_version){(size_t)size, (uint32_t)hash};
    return json;
}
