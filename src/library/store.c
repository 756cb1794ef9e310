#include "library/store.h"

#include "base/memory.h"
#include "base/translate.h"
#include "library/journal.h"
#include "library/library.h"
#include "os/calendar.h"
#include "os/file.h"
#include "os/output_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

struct game *store_load(const char *path, struct error *notice, struct error *error)
{
    struct reader reader;
    struct game *game = reader_open(&reader, path, error) ? reader_play(&reader, error) : NULL;

    *notice = reader.notice;
    reader_close(&reader);
    return game;
}

/* A game's journal, which is the only kind of recorder; NULL if it has none. */
static struct journal *journal_of(const struct game *game)
{
    return (struct journal *)game->recorder;
}

static void attach(struct game *game, struct journal *journal, bool in_library)
{
    game_set_recorder(game, &journal->recorder);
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
    struct append_file file;
    struct reader reader;
    struct error cause;
    struct stat info;

    notice->text[0] = '\0';
    if (stat(path, &info) == 0 && !S_ISREG(info.st_mode)) {
        error_set(error, _("%s: not a regular file, so a match cannot go on in it"), path);
        return NULL;
    }
    if (!append_file_open(&file, path, &cause)) {
        if (errno != EWOULDBLOCK)
            return resume_unsaved(path, &cause, notice, error);
        *error = cause;
        error_prefix(error, "%s", path);
        return NULL;
    }

    struct game *game =
        reader_open_fd(&reader, path, file.fd, error) ? reader_play(&reader, error) : NULL;
    if (game)
        attach(game, journal_continue(&file, &reader, game->record_count),
               library_holds(file.path));
    else
        append_file_close(&file);
    *notice = reader.notice;
    reader_close(&reader);
    return game;
}

static void plan(struct game *game, const char *path, bool in_library)
{
    if (!*game->header.date)
        header_set_date(&game->header, calendar_now());
    attach(game, journal_plan(path), in_library);
}

static bool give_up(struct game *game)
{
    game_set_recorder(game, NULL);
    return false;
}

static bool may_be_named(const char *path, struct error *error)
{
    return !path || output_file_check_ending(path, ".ndr", error);
}

static bool create(struct game *game, const char *path, bool in_library, struct error *error)
{
    if (!may_be_named(path, error))
        return false;
    plan(game, path, in_library);
    if (!journal_create(journal_of(game), game, error))
        return give_up(game);
    if (game->match.phase == PHASE_OVER)
        store_sync(game);
    return true;
}

bool store_record(struct game *game, const char *path, struct error *error)
{
    return create(game, path, !path, error);
}

bool store_begin(struct game *game, const char *path, struct error *error)
{
    if (!may_be_named(path, error))
        return false;
    plan(game, path, !path);
    game_use_cache(game);
    store_sync(game);
    if (!path || !journal_of(game)->planned || journal_of(game)->no_room)
        return true;
    *error = journal_of(game)->trouble;
    return give_up(game);
}

static enum keeping keep_in(struct game *game, const char *path, struct append_file *file,
                            struct error *error)
{
    struct reader reader;
    size_t count;
    bool same =
        reader_open_fd(&reader, path, file->fd, error) && reader_agrees(&reader, game, &count);
    bool ours = same && count < game->record_count + (game->match.phase != PHASE_OVER);

    if (ours) {
        attach(game, journal_continue(file, &reader, count), true);
        store_sync(game);
    } else {
        append_file_close(file);
    }
    reader_close(&reader);
    if (same)
        return ours ? KEEPING_OURS : KEEPING_THEIRS;
    return store_record(game, NULL, error) ? KEEPING_OURS : KEEPING_FAILED;
}

enum keeping store_keep(struct game *game, const char *id, struct error *error)
{
    char path[PATH_SIZE];
    struct append_file file;

    if (!library_path(path, id, error))
        return KEEPING_FAILED;
    if (append_file_open(&file, path, error))
        return keep_in(game, path, &file, error);
    if (errno == EWOULDBLOCK)
        return KEEPING_THEIRS;
    if (errno != ENOENT)
        return store_record(game, NULL, error) ? KEEPING_OURS : KEEPING_FAILED;
    if (library_make_room(error) && file_make_parents(path, error) &&
        create(game, path, true, error))
        return KEEPING_OURS;
    return access(path, F_OK) == 0 ? KEEPING_THEIRS : KEEPING_FAILED; /* they were quicker */
}

void store_sync(struct game *game)
{
    if (journal_of(game))
        journal_catch_up(journal_of(game), game);
}

const char *store_path(const struct game *game)
{
    return journal_of(game) && !journal_of(game)->failing ? journal_of(game)->path : NULL;
}

bool store_trouble(struct game *game, struct error *error)
{
    if (!journal_of(game) || !journal_of(game)->untold)
        return false;
    journal_of(game)->untold = false;
    *error = journal_of(game)->trouble;
    return true;
}

bool store_failing(const struct game *game, struct error *error)
{
    if (!journal_of(game) || !journal_of(game)->failing)
        return false;
    *error = journal_of(game)->trouble;
    return true;
}

bool store_news(struct game *game, struct error *news)
{
    if (!journal_of(game) || !*journal_of(game)->news.text)
        return false;
    *news = journal_of(game)->news;
    *journal_of(game)->news.text = '\0';
    return true;
}

void store_pending(struct game *game, const struct record records[], int count)
{
    if (journal_of(game))
        journal_set_pending(journal_of(game), game, records, count);
}

bool store_copy(const struct game *game, const char *path, struct error *error)
{
    struct journal *journal = journal_plan(path);
    bool made = file_make_parents(path, error) && journal_create(journal, game, error);

    journal->pack = true;
    if (made)
        journal_catch_up(journal, game);
    journal->recorder.close(&journal->recorder);
    return made;
}
