#include "host/results/counting.h"

#include "base/memory.h"
#include "host/results/listings.h"
#include "host/results/results.h"
#include "library/store.h"

#include <unistd.h>

void counting_end(struct append_file *lock, struct host_entry *entry, const struct game *game)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (entry->kind != ENTRY_PRIVATE && results_archive_path(path, entry->id))
        store_copy(game, path, &ignored);
    entry->ended = true;
    entry_keep(lock, entry);
    append_file_close(lock);
}

static void copy_to_archive(const char *from, const char *to)
{
    struct error ignored;
    struct game *game = store_load(from, &ignored, &ignored);

    if (game)
        store_copy(game, to, &ignored);
    game_free(game);
}

static bool count(const struct host_entry *entry, int patience)
{
    char archived[PATH_SIZE];
    bool has_path = results_archive_path(archived, entry->id);
    bool public = has_path && entry->kind != ENTRY_PRIVATE;
    bool in_archive = has_path && access(archived, F_OK) == 0;
    struct library_entry replay = {.path = xstrdup(in_archive ? archived : entry->replay)};

    library_read(&replay);

    bool over = entry->ended || (!replay.problem && replay.finished);
    if (over && public && !in_archive)
        copy_to_archive(entry->replay, archived);

    bool done = !over || results_store(entry, replay.problem ? NULL : &replay, patience);
    library_free_entry(&replay);
    if (done && in_archive && !public && !listings_find_replay(archived, entry->id))
        unlink(archived); /* release 1.2 put it there, and had yet to publish it */
    if (done && over && *entry->code)
        entry_forget_closed(entry->code);
    if (done && (over || !entry_set_aside(entry)))
        entry_remove(entry);
    return done;
}

bool counting_settle(const char *id, int patience)
{
    return entry_take(id, count, patience);
}

void counting_settle_all(int patience)
{
    entry_take_all(count, patience);
}
