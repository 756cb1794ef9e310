#include "modes/expedition/daily_run.h"

#include "base/text.h"
#include "base/translate.h"
#include "library/library.h"
#include "library/reader.h"
#include "library/store.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/content.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* No replay that was last written longer ago than this can hold today's run. */
enum { RECENT_SECONDS = 2 * 24 * 60 * 60 };

/* A link in the state directory to the last daily run that was recorded outside the library. */
static const char link_name[] = "daily-run";

int daily_run_twist(uint32_t seed, const struct rules *rules)
{
    return 1 + (int)(seed % (uint32_t)expedition_rules(rules)->daily_count);
}

static bool is_first_attempt(const char *path, uint32_t seed)
{
    struct reader reader;
    struct header header;
    struct error ignored;
    bool is = false;

    if (reader_open(&reader, path, &ignored) && reader_header(&reader, &header, NULL, &ignored)) {
        is = header.map_seed == seed && strcmp(header.operation, daily_run_key) == 0;
        header_free(&header);
    }
    reader_close(&reader);
    return is;
}

/* Returns the path of the replay of the first attempt on a seed, to free(), or NULL. */
static char *find_first_attempt(uint32_t seed)
{
    char path[PATH_SIZE], *found = NULL;
    struct library library;
    struct error ignored;

    if (dirs_path(path, DIR_STATE, link_name, &ignored) && is_first_attempt(path, seed))
        return realpath(path, NULL);
    library_find(&library, &ignored);
    for (size_t i = 0; i < library.count && !found; i++)
        if (library.entries[i].changed.tv_sec > time(NULL) - RECENT_SECONDS &&
            is_first_attempt(library.entries[i].path, seed))
            found = realpath(library.entries[i].path, NULL);
    library_free(&library);
    return found;
}

/* Without the link the run still counts once, and goes on with the subcommand resume. */
static bool remember_place(const char *replay)
{
    char path[PATH_SIZE], *real = realpath(replay, NULL);
    struct error ignored;
    bool ok = real && dirs_path(path, DIR_STATE, link_name, &ignored) &&
              file_make_parents(path, &ignored);

    if (ok)
        unlink(path);
    ok = ok && symlink(real, path) == 0;
    free(real);
    return ok;
}

/*
 * `spent` is whether a first attempt has been found. A table that cannot be read or written does
 * not stop the run: its replay shows that it was begun, and the table takes a seed only once.
 */
static struct game *begin(const struct header *header, bool spent, const char *path,
                          struct scorebook_news *news, struct error *error)
{
    struct run_table table;
    struct error ignored;
    bool readable = expedition_read_table(&table, header->map_seed, news, &ignored);
    struct game *game = game_new(header, error);

    if (!game)
        return NULL;
    spent = spent || (readable && table.daily == header->map_seed);
    text_format(game->header.operation, sizeof game->header.operation, "%s",
                spent ? "" : daily_run_key);
    if (!store_begin(game, path, error)) {
        game_free(game);
        return NULL;
    }
    if (spent) {
        scorebook_tell(news, _("Only the first attempt at today's run counted."));
        return game;
    }
    if (path)
        remember_place(path);
    table.daily = header->map_seed;
    if (readable)
        run_table_write(&table, &ignored);
    return game;
}

static struct game *open_locked(const struct header *header, const char *path,
                                struct scorebook_news *news, struct error *error)
{
    char *first = find_first_attempt(header->map_seed);
    struct error notice;

    if (!first)
        return begin(header, false, path, news, error);
    struct game *game = store_resume(first, &notice, error);

    free(first);
    if (!game) {
        struct error cause = *error;

        error_set(error, _("today's run has begun, and cannot go on here: %s"),
                  library_brief(cause.text));
        return NULL;
    }
    if (game->match.phase == PHASE_OVER) {
        game_free(game);
        return begin(header, true, path, news, error);
    }
    store_sync(game);
    scorebook_tell(news, _("You go on with the daily run that you began."));
    scorebook_tell(news, "%s", library_brief(notice.text));
    return game;
}

struct game *daily_run_open(const struct header *header, const char *path,
                            struct scorebook_news *news, struct error *error)
{
    struct error ignored; /* a home that cannot be locked cannot be saved in, which is told */
    int lock = scorebook_lock(&ignored);
    struct game *game = open_locked(header, path, news, error);

    if (lock >= 0)
        close(lock);
    return game;
}
