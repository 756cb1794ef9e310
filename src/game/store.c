#include "game/store.h"

#include "base/memory.h"
#include "game/journal.h"
#include "game/library.h"

#include <errno.h>

struct game *store_load(const char *path, struct error *notice, struct error *error)
{
    struct reader reader;
    struct game *game =
        reader_open(&reader, path, error) ? reader_play(&reader, NULL, NULL, error) : NULL;

    *notice = reader.notice;
    reader_close(&reader);
    return game;
}

static void attach(struct game *game, struct journal *journal, bool in_library)
{
    journal_free(game->journal);
    game->journal = journal;
    journal->pack = in_library;
}

/* A file that can be read but not written is still worth playing on from. */
static struct game *resume_unsaved(const char *path, const struct error *cause,
                                   struct error *notice, struct error *error)
{
    struct game *game = store_load(path, notice, error);

    if (game && game->match.phase != PHASE_OVER)
        attach(game, journal_broken(path, cause), false);
    return game;
}

struct game *store_resume(const char *path, struct error *notice, struct error *error)
{
    struct ledger ledger;
    struct reader reader;
    struct error cause;
    struct stat info;

    notice->text[0] = '\0';
    if (stat(path, &info) == 0 && !S_ISREG(info.st_mode)) {
        error_set(error, "%s: not a regular file, so a match cannot go on in it", path);
        return NULL;
    }
    if (!ledger_open(&ledger, path, &cause)) {
        if (errno != EWOULDBLOCK)
            return resume_unsaved(path, &cause, notice, error);
        *error = cause;
        error_prefix(error, "%s", path);
        return NULL;
    }

    struct game *game = reader_open_fd(&reader, path, ledger.fd, error)
                            ? reader_play(&reader, NULL, NULL, error)
                            : NULL;
    if (game)
        attach(game, journal_continue(game, &ledger, &reader), library_holds(ledger.path));
    else
        ledger_close(&ledger);
    *notice = reader.notice;
    reader_close(&reader);
    return game;
}

bool store_record(struct game *game, const char *path, struct error *error)
{
    char own[PATH_SIZE];

    if (!*game->header.date)
        header_set_date(&game->header, time(NULL));
    if (!path && !library_new_path(own, error))
        return false;

    struct journal *journal = journal_create(game, path ? path : own, error);
    if (!journal)
        return error_prefix(error, "%s", path ? path : own);
    attach(game, journal, !path);
    if (game->match.phase == PHASE_OVER)
        store_sync(game);
    return true;
}

void store_sync(struct game *game)
{
    if (game->journal)
        journal_catch_up(game->journal, game);
}

const char *store_path(const struct game *game)
{
    return game->journal ? game->journal->path : NULL;
}

bool store_trouble(struct game *game, struct error *error)
{
    if (!game->journal || !game->journal->untold)
        return false;
    game->journal->untold = false;
    *error = game->journal->trouble;
    return true;
}

char *store_latest(bool unfinished)
{
    struct library library;
    struct error ignored;
    char *path = NULL;

    library_find(&library, &ignored);
    for (size_t i = 0; !path && i < library.count; i++) {
        struct library_entry *entry = &library.entries[i];

        if (unfinished)
            library_read(entry);
        /* The very latest is not passed over for being damaged: its owner should hear of that. */
        if (!unfinished ||
            ((entry->problem ? i == 0 : !entry->finished) && !library_in_play(entry)))
            path = xstrdup(entry->path);
    }
    library_free(&library);
    return path;
}
