#include "library/scorebook.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/operation.h"
#include "library/mode_library.h"
#include "library/store.h"
#include "os/append_file.h"
#include "os/entropy.h"
#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RESULT_ID_SIZE = 96 };

/* A result for which the disk had no room at all. It waits for as long as this process lives. */
struct unwritten {
    struct game *game;
    char id[RESULT_ID_SIZE];
    struct unwritten *next;
};

static struct unwritten *unwritten;

void scorebook_tell(struct scorebook_news *news, const char *format, ...)
{
    char sentence[SENTENCE_SIZE];
    va_list args;

    va_start(args, format);
    text_vformat(sentence, sizeof sentence, format, args);
    va_end(args);
    text_append(news->text, sizeof news->text, "%s%s", *news->text && *sentence ? " " : "",
                sentence);
}

void scorebook_tell_of_damage(struct scorebook_news *news, const char *aside)
{
    news->trouble = true;
    scorebook_tell(news, _("A damaged file was set aside as %s."), file_base_name(aside));
}

int scorebook_lock(struct error *error)
{
    char path[PATH_SIZE];

    if (!dirs_path(path, DIR_DATA, ".lock", error) || !file_make_parents(path, error))
        return -1;
    int lock = append_file_await(path);

    if (lock < 0) {
        path[file_base_name(path) - path - 1] = '\0'; /* it is the folder that is at fault */
        file_error(error, path);
    }
    return lock;
}

static bool is_attempt(const struct game *game)
{
    return mode_library(game->header.mode)->counts_attempts;
}

/* A match is known by how it began, so that copies of its replay are one match however they end. */
static void match_id(char id[RESULT_ID_SIZE], const struct header *header)
{
    text_format(id, RESULT_ID_SIZE, "%s %s %" PRIu32, header->operation, header->date,
                header->map_seed);
}

/* Adds a replay to records.json if it is an operation that counts, other than the one `skipped`. */
static void recount(const struct library_entry *entry, const char *skipped)
{
    char id[RESULT_ID_SIZE];
    struct tally tally;
    struct error ignored;

    if (entry->problem || !entry->finished || !operation_has_tally(&entry->header))
        return;
    match_id(id, &entry->header);
    if (strcmp(id, skipped) == 0 || tally_has_counted(id))
        return;
    struct game *game = store_load(entry->path, &ignored, &ignored);

    if (game && operation_counts(game) && tally_read(&tally, game->header.operation, &ignored)) {
        operation_count(game, &tally, ignored.text, sizeof ignored.text);
        tally_write(&tally, game->header.operation, id, &ignored);
    }
    game_free(game);
}

/* Makes records.json again from the library, oldest first, since a rank depends on the order. */
static void recount_library(const char *skipped)
{
    struct library library = {0};
    struct error ignored;

    library_list(&library, &ignored);
    for (size_t i = library.count; i-- > 0;)
        recount(&library.entries[i], skipped);
    library_free(&library);
}

bool scorebook_enter_in_tally(const struct game *game, const char *id, const char *key,
                              scorebook_adder *add, struct scorebook_news *news,
                              struct error *error)
{
    char aside[PATH_SIZE], standing[SENTENCE_SIZE] = "";
    struct tally tally;

    if (tally_set_aside(key, aside))
        scorebook_tell_of_damage(news, aside);
    if (tally_is_lost())
        recount_library(id);
    if (!tally_read(&tally, key, error))
        return false;
    if (tally_has_counted(id)) {
        scorebook_tell(news, _("This match is in the records already."));
        return true;
    }
    add(game, &tally, standing, sizeof standing);
    if (!tally_write(&tally, key, id, error))
        return false;
    scorebook_tell(news, "%s", standing);
    return true;
}

static bool enter(const struct game *game, const char *id, struct scorebook_news *news,
                  struct error *error)
{
    int lock = scorebook_lock(error);

    if (lock < 0)
        return false;
    bool ok = game->header.mode->library->enter(game, id, news, error);

    close(lock);
    return ok;
}

static bool counts(const struct game *game)
{
    const struct mode_library *mode = mode_library(game->header.mode);

    return mode->counts && mode->counts(game);
}

static bool uncounted_path(char path[PATH_SIZE], const char *name)
{
    char relative[PATH_SIZE];
    struct error ignored;

    text_format(relative, sizeof relative, "uncounted/%s", name);
    return dirs_path(path, DIR_STATE, relative, &ignored);
}

/* Fills in where a game's replay is, and where the link to it belongs. Fails if it has no replay.
 */
static bool find_link(const struct game *game, char replay[PATH_SIZE], char path[PATH_SIZE])
{
    char name[RESULT_ID_SIZE], *real = store_path(game) ? realpath(store_path(game), NULL) : NULL;

    if (!real)
        return false;
    text_format(replay, PATH_SIZE, "%s", real);
    free(real);
    text_format(name, sizeof name, "link-%08" PRIx32, fnv_text(FNV_OFFSET, replay));
    return uncounted_path(path, name);
}

static bool make_link(const struct game *game)
{
    char replay[PATH_SIZE], path[PATH_SIZE];
    struct error ignored;

    return find_link(game, replay, path) && file_make_parents(path, &ignored) &&
           (symlink(replay, path) == 0 || errno == EEXIST);
}

static void remove_link(const struct game *game)
{
    char replay[PATH_SIZE], path[PATH_SIZE];

    if (find_link(game, replay, path))
        unlink(path);
}

/* A game that has ended may never have been counted, so it is counted again where that is safe. */
void scorebook_expect(const struct game *game)
{
    if (counts(game) &&
        (game->match.phase != PHASE_OVER || game->header.mode->library->recountable))
        make_link(game);
}

void scorebook_leave(const struct game *game)
{
    if (game->match.phase != PHASE_OVER)
        remove_link(game);
}

/* The copy of an attempt at a puzzle is named for its ID, which its replay does not hold. */
static bool make_copy(const struct game *game, const char *id)
{
    char name[RESULT_ID_SIZE], path[PATH_SIZE];
    struct error ignored;

    text_format(name, sizeof name, "copy-%08" PRIx32, entropy_seed());
    return uncounted_path(path, is_attempt(game) ? id : name) && store_copy(game, path, &ignored);
}

static void keep_in_memory(const struct game *game, const char *id)
{
    struct unwritten *result = xcalloc(1, sizeof *result);
    struct error ignored; /* the game has been through all of this once */

    result->game = game_new(&game->header, &ignored);
    game_spare_memory(result->game);
    for (size_t i = 0; i < game->record_count; i++)
        game_apply(result->game, &game->records[i], &ignored);
    text_format(result->id, sizeof result->id, "%s", id);
    result->next = unwritten;
    unwritten = result;
}

static void count_or_keep(const struct game *game, const char *id, struct scorebook_news *news)
{
    struct error error;

    if (enter(game, id, news, &error)) {
        remove_link(game);
        return;
    }
    news->trouble = true;
    scorebook_tell(news, _("The result could not be stored: %s."), error.text);
    if (make_copy(game, id)) {
        remove_link(game);
    } else if (!make_link(game)) {
        keep_in_memory(game, id);
        scorebook_tell(news, _("That is tried again until you quit the game."));
        return;
    }
    scorebook_tell(news, _("It will be counted as soon as it can be."));
}

void scorebook_count(const struct game *game, struct scorebook_news *news)
{
    const struct mode_library *mode = mode_library(game->header.mode);
    char id[RESULT_ID_SIZE];

    match_id(id, &game->header);
    if (counts(game))
        count_or_keep(game, id, news);
    else if (mode->why_uncounted && mode->why_uncounted(game))
        scorebook_tell(news, "%s", mode->why_uncounted(game));
}

void scorebook_count_attempt(const struct game *game, struct scorebook_news *news)
{
    char id[RESULT_ID_SIZE];

    text_format(id, sizeof id, "attempt-%08" PRIx32 "%08" PRIx32, entropy_seed(), entropy_seed());
    count_or_keep(game, id, news);
}

/* Counts a result that has waited, and adds to the news what came of that. */
static bool enter_late(const struct game *game, const char *id, struct scorebook_news *news)
{
    struct scorebook_news told = {0};
    struct error ignored; /* the player heard of it when the game ended */
    bool ok = enter(game, id, &told, &ignored);

    if (ok && (*told.text || is_attempt(game)))
        scorebook_tell(news, _("An earlier result has now been stored."));
    scorebook_tell(news, "%s", told.text);
    news->trouble |= told.trouble;
    return ok;
}

/* Counts what a link or a copy holds, and removes it unless it has to wait longer. */
static void catch_up_with(const char *path, struct scorebook_news *news)
{
    char id[RESULT_ID_SIZE];
    struct error notice, error;

    if (append_file_is_held(path) || (access(path, R_OK) != 0 && errno != ENOENT))
        return;
    struct game *game = store_load(path, &notice, &error);
    bool due = game && game->match.phase == PHASE_OVER && (is_attempt(game) || counts(game));

    if (due)
        match_id(id, &game->header);
    if (!due || enter_late(game, is_attempt(game) ? file_base_name(path) : id, news))
        unlink(path);
    game_free(game);
}

void scorebook_catch_up(struct scorebook_news *news)
{
    char path[PATH_SIZE];
    DIR *folder = uncounted_path(path, "") ? opendir(path) : NULL;

    for (const struct dirent *file; folder && (file = readdir(folder));)
        if (*file->d_name != '.' && uncounted_path(path, file->d_name))
            catch_up_with(path, news);
    if (folder)
        closedir(folder);
    for (struct unwritten **place = &unwritten, *result; (result = *place);) {
        if (enter_late(result->game, result->id, news) || make_copy(result->game, result->id)) {
            *place = result->next;
            game_free(result->game);
            free(result);
        } else {
            place = &result->next;
        }
    }
}
