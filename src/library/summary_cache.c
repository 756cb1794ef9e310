#include "library/summary_cache.h"

#include "base/memory.h"
#include "base/translate.h"
#include "history/cache_folder.h"
#include "history/digest.h"
#include "library/summary.h"
#include "os/append_file.h"
#include "os/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The longest tick, in milliseconds, of file times that have fractions of a second or have none. */
enum { FINE_TICK_MS = 20, COARSE_TICK_MS = 2000 };

static const char file_name[] = "summaries";

/* In the file, a label comes before each summary. */
struct label {
    uint64_t stamp, size;
};

struct filed {
    struct label label;
    const unsigned char *bytes;
};

uint64_t summary_cache_stamp(const char *name, const struct stat *info, struct timespec now)
{
    struct timespec written = append_file_changed(info), touched = append_file_touched(info);
    const int64_t facts[] = {written.tv_sec,  written.tv_nsec, touched.tv_sec,
                             touched.tv_nsec, info->st_size,   (int64_t)info->st_ino};
    double age_ms =
        difftime(now.tv_sec, touched.tv_sec) * 1e3 + (double)(now.tv_nsec - touched.tv_nsec) / 1e6;

    if (fabs(age_ms) < (touched.tv_nsec ? FINE_TICK_MS : COARSE_TICK_MS))
        return 0;
    return digest_bytes(digest_bytes(0, name, strlen(name)), facts, sizeof facts);
}

/* The language counts because a summary may hold a sentence that says what is wrong. */
static uint64_t seal(const unsigned char *bytes, size_t size)
{
    uint64_t digest = digest_bytes(0, build_stamp, strlen(build_stamp));

    digest = digest_bytes(digest, translate_language(), strlen(translate_language()));
    return digest_bytes(digest, bytes, size);
}

/* Returns the file's bytes to free(), and their number without the digest; or NULL. */
static unsigned char *read_sealed(size_t *size)
{
    char path[PATH_SIZE];
    struct error ignored;
    uint64_t digest;
    unsigned char *bytes =
        dirs_path(path, DIR_CACHE, file_name, &ignored)
            ? (unsigned char *)file_read(path, SUMMARY_CACHE_BYTES, size, &ignored)
            : NULL;

    if (bytes && *size >= sizeof digest) {
        *size -= sizeof digest;
        memcpy(&digest, bytes + *size, sizeof digest);
        if (digest == seal(bytes, *size))
            return bytes;
    }
    free(bytes);
    return NULL;
}

static int by_stamp(const void *left, const void *right)
{
    uint64_t a = ((const struct filed *)left)->label.stamp;
    uint64_t b = ((const struct filed *)right)->label.stamp;

    return (a > b) - (a < b);
}

/* Returns the summaries in the file's bytes, sorted by_stamp(), to free(). */
static struct filed *list_filed(const unsigned char *bytes, size_t size, size_t *count)
{
    struct filed *list = NULL;
    struct label label;
    size_t capacity = 0;

    *count = 0;
    for (size_t at = 0; size - at >= sizeof label; at += label.size) {
        memcpy(&label, bytes + at, sizeof label);
        at += sizeof label;
        if (label.size > size - at)
            break;
        list = xreserve(list, &capacity, *count + 1, sizeof *list);
        list[(*count)++] = (struct filed){label, bytes + at};
    }
    if (list)
        qsort(list, *count, sizeof *list, by_stamp);
    return list;
}

void summary_cache_load(struct library *library, void (*unpacked)(struct library_entry *entry))
{
    size_t size, count;
    unsigned char *bytes = read_sealed(&size);
    struct filed *list = bytes ? list_filed(bytes, size, &count) : NULL;

    for (size_t i = 0; list && i < library->count; i++) {
        struct library_entry *entry = &library->entries[i];
        const struct filed *filed = bsearch(&(struct filed){.label.stamp = entry->stamp}, list,
                                            count, sizeof *list, by_stamp);

        if (filed && !entry->read && summary_unpack(entry, filed->bytes, filed->label.size)) {
            entry->cached = true;
            unpacked(entry);
        }
    }
    free(list);
    free(bytes);
}

static bool is_worth_filing(const struct library_entry *entry)
{
    return entry->stamp && entry->summary.bytes;
}

/* Counts the entries, from the first on, whose summaries fit, and gives the bytes that they take.
 */
static size_t count_fitting(const struct library *library, size_t *size)
{
    size_t count = 0;

    for (*size = 0; count < library->count; count++) {
        const struct library_entry *entry = &library->entries[count];
        size_t more = is_worth_filing(entry) ? sizeof(struct label) + entry->summary.size : 0;

        if (*size + more + sizeof(uint64_t) > SUMMARY_CACHE_BYTES)
            break;
        *size += more;
    }
    return count;
}

void summary_cache_save(struct library *library)
{
    char path[PATH_SIZE];
    struct error ignored;
    size_t size, count = count_fitting(library, &size);
    bool news = false;

    for (size_t i = 0; i < count; i++)
        news |= is_worth_filing(&library->entries[i]) && !library->entries[i].cached;
    if (!news)
        return;

    unsigned char *bytes = xcalloc(size + sizeof(uint64_t), 1), *at = bytes;
    for (struct library_entry *entry = library->entries; entry < library->entries + count;
         entry++) {
        struct label label = {entry->stamp, entry->summary.size};

        if (!is_worth_filing(entry))
            continue;
        memcpy(at, &label, sizeof label);
        memcpy(at + sizeof label, entry->summary.bytes, label.size);
        at += sizeof label + label.size;
        entry->cached = true;
    }
    memcpy(at, &(uint64_t){seal(bytes, size)}, sizeof(uint64_t));
    if (dirs_path(path, DIR_CACHE, file_name, &ignored) && file_make_parents(path, &ignored))
        file_replace(path, bytes, size + sizeof(uint64_t), &ignored);
    free(bytes);
}
