#include "library/unfinished.h"

#include "base/memory.h"
#include "library/note_cache.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CACHE_BYTES = 16 << 20 };

static const char cache_name[] = "finished";

static int compare_stamps(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;

    return (a > b) - (a < b);
}

static void add_stamp(struct unfinished *search, uint64_t stamp)
{
    search->stamps = xreserve(search->stamps, &search->capacity, search->count + 1, sizeof stamp);
    search->stamps[search->count++] = stamp;
}

static bool is_cached(const struct unfinished *search, uint64_t stamp)
{
    return search->cached > 0 &&
           bsearch(&stamp, search->stamps, search->cached, sizeof stamp, compare_stamps);
}

void unfinished_begin(struct unfinished *search, bool (*wanted)(const char *path))
{
    char path[PATH_SIZE];
    struct error ignored;
    size_t size = 0;

    *search = (struct unfinished){.wanted = wanted};
    library_find(&search->library, &ignored);
    if (dirs_path(path, DIR_CACHE, cache_name, &ignored))
        search->stamps = (uint64_t *)(void *)file_read(path, MAX_CACHE_BYTES, &size, &ignored);
    if (search->stamps)
        search->cached = search->count = search->capacity = size / sizeof *search->stamps;
}

bool unfinished_step(struct unfinished *search)
{
    while (!search->found && search->next < search->library.count) {
        struct library_entry *entry = &search->library.entries[search->next++];
        uint64_t stamp = note_cache_stamp(entry);

        if (is_cached(search, stamp) || !search->wanted(entry->path))
            continue;
        library_read(entry);

        /*
         * The very latest file is not passed over for being damaged: the user should hear of that.
         */
        if (entry->problem ? search->next > 1 : entry->finished)
            add_stamp(search, stamp);
        else if (!library_in_play(entry))
            search->found = entry->path;
        return true;
    }
    return false;
}

/* Writes the stamps to the cache, without those of files that have changed or gone. */
static void store_stamps(struct unfinished *search)
{
    char path[PATH_SIZE];
    struct error ignored;
    size_t first = search->cached;

    for (size_t i = 0; i < search->library.count; i++) {
        uint64_t stamp = note_cache_stamp(&search->library.entries[i]);

        if (is_cached(search, stamp))
            add_stamp(search, stamp);
    }
    qsort(search->stamps + first, search->count - first, sizeof *search->stamps, compare_stamps);
    if (dirs_path(path, DIR_CACHE, cache_name, &ignored) && file_make_parents(path, &ignored))
        file_replace(path, search->stamps + first, (search->count - first) * sizeof *search->stamps,
                     &ignored);
}

void unfinished_end(struct unfinished *search)
{
    if (search->count > search->cached)
        store_stamps(search);
    library_free(&search->library);
    free(search->stamps);
    *search = (struct unfinished){0};
}

char *unfinished_find(bool (*wanted)(const char *path))
{
    struct unfinished search;

    unfinished_begin(&search, wanted);
    while (unfinished_step(&search))
        continue;

    char *path = search.found ? xstrdup(search.found) : NULL;
    unfinished_end(&search);
    return path;
}
