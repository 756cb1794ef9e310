#include "history/cache_folder.h"

#include "base/memory.h"
#include "base/text.h"
#include "history/digest.h"
#include "os/append_file.h"
#include "os/dirs.h"
#include "os/file.h"
#include "os/folder.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096 }; /* a file counts as a whole number of these, as it does on a disk */

static size_t folder_limit = CACHE_FOLDER_BYTES;

struct cached_file {
    char *path;
    size_t bytes;
    struct timespec used;
};

struct cached_files {
    struct cached_file *list;
    size_t count, capacity;
};

void cache_folder_limit(size_t bytes)
{
    folder_limit = bytes < CACHE_FOLDER_BYTES ? bytes : CACHE_FOLDER_BYTES;
}

size_t cache_folder_room(void)
{
    size_t blocks = folder_limit / BLOCK_BYTES;

    return blocks > 0 ? blocks * BLOCK_BYTES - sizeof(uint64_t) : 0;
}

static uint64_t name_of(const char *subject)
{
    return digest_bytes(digest_bytes(0, build_stamp, strlen(build_stamp)), subject,
                        strlen(subject));
}

static bool find_path(char path[PATH_SIZE], uint64_t name)
{
    char relative[32];
    struct error ignored;

    text_format(relative, sizeof relative, "shortcuts/%016" PRIx64, name);
    return dirs_path(path, DIR_CACHE, relative, &ignored);
}

void *cache_folder_read(const char *subject, size_t most, size_t *size)
{
    uint64_t name = name_of(subject), digest;
    char path[PATH_SIZE];
    struct error ignored;
    struct stat info;

    if (!find_path(path, name) || stat(path, &info) != 0 || !S_ISREG(info.st_mode) ||
        info.st_size > (off_t)(most + sizeof digest))
        return NULL;

    char *bytes = file_read(path, (size_t)info.st_size, size, &ignored);
    if (bytes && *size >= sizeof digest) {
        *size -= sizeof digest;
        memcpy(&digest, bytes + *size, sizeof digest);
        if (digest == digest_bytes(name, bytes, *size)) {
            utimensat(AT_FDCWD, path, NULL, 0);
            return bytes;
        }
    }
    free(bytes);
    return NULL;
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

void cache_folder_write(const char *subject, const void *contents, size_t size)
{
    uint64_t name = name_of(subject), digest = digest_bytes(name, contents, size);
    char path[PATH_SIZE];
    struct error ignored;

    if (size > cache_folder_room() || !find_path(path, name))
        return;

    char *bytes = xcalloc(size + sizeof digest, 1);
    memcpy(bytes, contents, size);
    memcpy(bytes + size, &digest, sizeof digest);
    size += sizeof digest;
    make_room(path, on_disk(size));
    file_replace(path, bytes, size, &ignored);
    free(bytes);
}
