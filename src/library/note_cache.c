#include "library/note_cache.h"

#include "base/text.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* FNV-1a of 64 bits, since a library can hold enough files for 32 to collide. */
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return hash;
}

static uint64_t hash_of_id(const struct library_entry *entry)
{
    return hash_bytes(UINT64_C(0xCBF29CE484222325), entry->id, strlen(entry->id));
}

uint64_t note_cache_stamp(const struct library_entry *entry)
{
    const int64_t facts[] = {entry->changed.tv_sec, entry->changed.tv_nsec, entry->bytes};

    return hash_bytes(hash_bytes(hash_of_id(entry), facts, sizeof facts), PACKAGE_VERSION,
                      sizeof PACKAGE_VERSION);
}

static bool find_path(char path[PATH_SIZE], const struct library_entry *entry)
{
    char relative[32];
    struct error ignored;

    text_format(relative, sizeof relative, "notes/%016" PRIx64, hash_of_id(entry));
    return dirs_path(path, DIR_CACHE, relative, &ignored);
}

static json_int_t stamp_in_json(const struct library_entry *entry)
{
    return (json_int_t)(note_cache_stamp(entry) >> 1);
}

json_t *note_cache_get(const struct library_entry *entry)
{
    char path[PATH_SIZE];
    json_t *file = find_path(path, entry) ? json_load_file(path, 0, NULL) : NULL;
    bool current = json_integer_value(json_object_get(file, "stamp")) == stamp_in_json(entry);
    json_t *notes = current ? json_incref(json_object_get(file, "notes")) : NULL;

    json_decref(file);
    return notes;
}

void note_cache_put(const struct library_entry *entry, json_t *notes)
{
    char path[PATH_SIZE];
    struct error ignored;
    json_t *file = json_pack("{sI sO}", "stamp", stamp_in_json(entry), "notes", notes);
    char *text = json_dumps(file, JSON_COMPACT);

    if (text && find_path(path, entry) && file_make_parents(path, &ignored))
        file_replace(path, text, strlen(text), &ignored);
    free(text);
    json_decref(file);
}

void note_cache_remove(const struct library_entry *entry)
{
    char path[PATH_SIZE];

    if (find_path(path, entry))
        unlink(path);
}
