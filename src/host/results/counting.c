#include "host/results/counting.h"

#include "base/memory.h"
#include "host/results/listings.h"
#include "host/results/results.h"
#include "library/store.h"

#include <unistd.h>

void counting_end(struct append_file *lock, struct pending_result *pending, const struct game *game)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (pending->kind != PENDING_PRIVATE && results_archive_path(path, pending->id))
        store_copy(game, path, &ignored);
    pending->ended = true;
    pending_keep(lock, pending);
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

bool counting_count(const struct pending_result *pending, int patience)
{
    char archived[PATH_SIZE];
    bool has_path = results_archive_path(archived, pending->id);
    bool public = has_path && pending->kind != PENDING_PRIVATE;
    bool in_archive = has_path && access(archived, F_OK) == 0;
    struct library_entry replay = {.path = xstrdup(in_archive ? archived : pending->replay)};

    library_read(&replay);

    bool over = pending->ended || (!replay.problem && replay.finished);
    if (over && public && !in_archive)
        copy_to_archive(pending->replay, archived);

    bool done = !over || results_store(pending, replay.problem ? NULL : &replay, patience);
    library_free_entry(&replay);
    if (done && in_archive && !public && !listings_find_replay(archived, pending->id))
        unlink(archived); /* release 1.2 put it there, and had yet to publish it */
    if (done && over && *pending->code)
        pending_forget_closed(pending->code);
    if (done && (over || !pending_set_aside(pending)))
        pending_remove(pending);
    return done;
}

bool counting_settle(const char *id, int patience)
{
    return pending_take(id, counting_count, patience);
}

void counting_settle_all(int patience)
{
    pending_take_all(counting_count, patience);
}
