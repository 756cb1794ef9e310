#include "history/shortcut_cache.h"

#include "base/memory.h"
#include "base/text.h"
#include "history/digest.h"
#include "os/append_file.h"
#include "os/file.h"
#include "os/folder.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096 }; /* a file counts as a whole number of these, as it does on a disk */

static size_t folder_limit = SHORTCUT_CACHE_BYTES;

struct cached_file {
    char *path;
    size_t bytes;
    struct timespec used;
};

struct cached_files {
    struct cached_file *list;
    size_t count, capacity;
};

void shortcut_cache_limit(size_t bytes)
{
    folder_limit = bytes < SHORTCUT_CACHE_BYTES ? bytes : SHORTCUT_CACHE_BYTES;
}

/* The title is left out, since a user may change it. */
static uint64_t name_of(const struct header *header)
{
    json_t *json = header_to_json(header, NULL);

    json_object_del(json, "title");

    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
    uint64_t name = digest_bytes(sizeof(struct match), build_stamp, strlen(build_stamp));

    name = digest_bytes(name, text, strlen(text));
    free(text);
    json_decref(json);
    return name;
}

static bool find_path(char path[PATH_SIZE], uint64_t name)
{
    char relative[32];
    struct error ignored;

    text_format(relative, sizeof relative, "shortcuts/%016" PRIx64, name);
    return dirs_path(path, DIR_CACHE, relative, &ignored);
}

void shortcut_cache_load(struct shortcuts *shortcuts, const struct header *header)
{
    uint64_t name = name_of(header), digest;
    char path[PATH_SIZE];
    struct error ignored;
    struct stat info;
    size_t size;

    if (!find_path(path, name) || stat(path, &info) != 0 || !S_ISREG(info.st_mode) ||
        info.st_size > (off_t)(SHORTCUTS_BUDGET + sizeof digest))
        return;

    char *bytes = file_read(path, (size_t)info.st_size, &size, &ignored);
    if (bytes && size >= sizeof digest) {
        size -= sizeof digest;
        memcpy(&digest, bytes + size, sizeof digest);
        if (digest == digest_bytes(name, bytes, size) &&
            shortcuts_read(shortcuts, (unsigned char *)bytes, size))
            utimensat(AT_FDCWD, path, NULL, 0);
    }
    free(bytes);
}

static size_t on_disk(size_t bytes)
{
    return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
}

static bool list_file(void *context, const char *path, struct error *error)
{
    struct cached_files *files = context;
    struct stat info;

    (void)error;
    if (stat(path, &info) != 0)
        return true;
    files->list = xreserve(files->list, &files->capacity, files->count + 1, sizeof *files->list);
    files->list[files->count++] = (struct cached_file){xstrdup(path), on_disk((size_t)info.st_size),
                                                       append_file_changed(&info)};
    return true;
}

static int latest_first(const void *a, const void *b)
{
    const struct timespec *x = &((const struct cached_file *)a)->used;
    const struct timespec *y = &((const struct cached_file *)b)->used;

    if (x->tv_sec != y->tv_sec)
        return x->tv_sec < y->tv_sec ? 1 : -1;
    return (x->tv_nsec < y->tv_nsec) - (x->tv_nsec > y->tv_nsec);
}

/* Deletes the oldest files, until the folder has room for a file of `bytes` at path `coming`. */
static void make_room(const char *coming, size_t bytes)
{
    struct cached_files files = {0};
    char folder[PATH_SIZE];
    struct error ignored;

    if (dirs_path(folder, DIR_CACHE, "shortcuts", &ignored))
        folder_walk(folder, list_file, &files, &ignored);
    if (files.count > 0)
        qsort(files.list, files.count, sizeof *files.list, latest_first);
    for (size_t i = 0; i < files.count; i++) {
        if (strcmp(files.list[i].path, coming) != 0 &&
            (bytes += files.list[i].bytes) > folder_limit)
            unlink(files.list[i].path);
        free(files.list[i].path);
    }
    free(files.list);
}

void shortcut_cache_save(struct shortcuts *shortcuts, const struct header *header)
{
    if (!shortcuts_have_news(shortcuts) || folder_limit < BLOCK_BYTES)
        return;

    uint64_t name = name_of(header), digest;
    size_t size, most = folder_limit / BLOCK_BYTES * BLOCK_BYTES - sizeof digest;
    unsigned char *bytes = shortcuts_write(shortcuts, most, &size);
    size_t capacity = size;
    char path[PATH_SIZE];
    struct error ignored;

    digest = digest_bytes(name, bytes, size);
    bytes = xreserve(bytes, &capacity, size + sizeof digest, 1);
    memcpy(bytes + size, &digest, sizeof digest);
    size += sizeof digest;
    if (find_path(path, name)) {
        make_room(path, on_disk(size));
        file_replace(path, bytes, size, &ignored);
    }
    free(bytes);
}
