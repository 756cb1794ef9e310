#include "library/journal.h"

#include "base/memory.h"
#include "base/translate.h"
#include "library/library.h"
#include "library/stats.h"
#include "os/gzip.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct lines {
    char *text;
    size_t size, capacity;
};

static int add_bytes(const char *bytes, size_t size, void *context)
{
    struct lines *lines = context;

    lines->text = xreserve(lines->text, &lines->capacity, lines->size + size + 1, 1);
    memcpy(lines->text + lines->size, bytes, size);
    lines->size += size;
    return 0;
}

static void add_line(struct lines *lines, json_t *json)
{
    json_dump_callback(json, add_bytes, lines, JSON_COMPACT);
    add_bytes("\n", 1, lines);
    json_decref(json);
}

static void add_records(struct lines *lines, const struct game *game, size_t first)
{
    int turn = game->match.turn;

    while (turn > 0 && game_turn_record(game, turn) >= first)
        turn--;
    for (size_t i = first; i < game->record_count; i++) {
        json_t *json = record_to_json(&game->records[i], game->rules);

        if (game->records[i].kind == &shot_record) {
            struct note note = stats_shot(game, ++turn);

            note_to_json(json, &note, game->header.seat_count);
        }
        add_line(lines, json);
    }
}

static void catch_up(struct recorder *recorder, const struct game *game)
{
    struct journal *journal = (struct journal *)recorder;

    /* A pending shot is replaced by the same line with its checks, and is never off the disk. */
    if (journal->pending_is_shot) {
        free(journal->pending);
        journal->pending = NULL;
        journal->pending_size = 0;
    }
    journal_catch_up(journal, game);
    journal->pending_is_shot = false;
}

static void close_journal(struct recorder *recorder)
{
    struct journal *journal = (struct journal *)recorder;

    append_file_close(&journal->file);
    free(journal->unpacked);
    free(journal->pending);
    free(journal->path);
    free(journal);
}

static struct journal *journal_new(const char *path, const struct append_file *file)
{
    struct journal *journal = xcalloc(1, sizeof *journal);

    journal->recorder = (struct recorder){catch_up, close_journal};
    journal->path = path ? xstrdup(path) : NULL;
    journal->file = *file;
    return journal;
}

struct journal *journal_plan(const char *path)
{
    struct journal *journal = journal_new(path, &(struct append_file){.fd = -1});

    journal->planned = true;
    return journal;
}

static bool write_whole(struct append_file *file, const char *path, const struct game *game,
                        struct error *error)
{
    struct lines lines = {0};

    add_line(&lines, header_to_json(&game->header, game->rules));
    bool ok = lines.size <= REPLAY_MAX_LINE ||
              error_set(error, _("the rules and opponents are past the limit of %d MiB together"),
                        REPLAY_MAX_LINE >> 20);
    add_records(&lines, game, 0);
    errno = 0;
    ok = ok && append_file_create(file, path, lines.text, lines.size, error);
    free(lines.text);
    return ok;
}

bool journal_create(struct journal *journal, const struct game *game, struct error *error)
{
    char own[PATH_SIZE];
    const char *path = journal->path ? journal->path : own;

    if (!journal->path && !library_new_path(own, error))
        return false;
    if (!write_whole(&journal->file, path, game, error)) {
        journal->no_room = errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EROFS;
        return error_prefix(error, "%s", library_brief(path));
    }
    if (!journal->path)
        journal->path = xstrdup(own);
    journal->written = game->record_count;
    journal->planned = false;
    return true;
}

static void follow_reader(struct journal *journal, const struct reader *reader, size_t records)
{
    journal->written = records;
    journal->mid_line = reader->text[reader->size - 1] != '\n';
    if (reader->packed) {
        journal->unpacked = memcpy(xcalloc(reader->size, 1), reader->text, reader->size);
        journal->unpacked_size = reader->size;
    } else {
        journal->file.size = (off_t)reader->size;
    }
}

struct journal *journal_continue(const struct append_file *file, const struct reader *reader,
                                 size_t records)
{
    struct journal *journal = journal_new(reader->name, file);

    follow_reader(journal, reader, records);
    return journal;
}

static void note_trouble(struct journal *journal, const struct error *cause)
{
    if (!journal->failing) {
        journal->trouble = *cause;
        journal->untold = true;
    }
    journal->failing = true;
}

struct journal *journal_broken(const char *path, const struct error *cause)
{
    struct journal *journal = journal_new(path, &(struct append_file){.fd = -1});

    note_trouble(journal, cause);
    return journal;
}

/* Text appended to gzip data would be lost to other readers, so the file is made plain first. */
static bool unpack(struct journal *journal, struct error *error)
{
    if (journal->unpacked &&
        !append_file_replace(&journal->file, journal->unpacked, journal->unpacked_size, error))
        return false;
    free(journal->unpacked);
    journal->unpacked = NULL;
    return true;
}

static bool append(struct journal *journal, const struct game *game, struct error *error)
{
    struct lines lines = {0};

    add_bytes("\n", journal->mid_line, &lines);
    add_records(&lines, game, journal->written);

    size_t pending = game->match.phase == PHASE_OVER ? 0 : journal->pending_size;
    add_bytes(pending ? journal->pending : "", pending, &lines);

    bool covers =
        journal->pending_is_shot && journal->file.size + (off_t)lines.size >= journal->file.left;
    bool ok = (covers ? append_file_overwrite : append_file_append)(&journal->file, lines.text,
                                                                    lines.size, error);
    if (ok) {
        journal->file.size -= (off_t)pending;
        journal->written = game->record_count;
        journal->mid_line = false;
    }
    free(lines.text);
    return ok;
}

/* Gzips a finished match's file. If that fails the match is still there, only larger. */
static void pack(struct journal *journal)
{
    struct reader reader;
    struct error ignored;
    size_t size;

    if (lseek(journal->file.fd, 0, SEEK_SET) != 0 ||
        !reader_open_fd(&reader, journal->path, journal->file.fd, &ignored))
        return;

    char *packed = gzip_pack(reader.text, reader.size, &size);
    append_file_replace(&journal->file, packed, size, &ignored);
    free(packed);
    reader_close(&reader);
}

/*
 * Copes with an editor or a sync tool having put another file in the journal's place. A beginning
 * of this match is continued, and a missing file is made again. Anything else stays, and the match
 * gets a new file.
 */
static void follow_path(struct journal *journal, const struct game *game)
{
    struct reader reader = {0};
    struct error ignored;
    size_t count;

    append_file_close(&journal->file);
    free(journal->unpacked);
    journal->unpacked = NULL;
    journal->mid_line = false;
    journal->planned = true;
    if (access(journal->path, F_OK) != 0)
        return;
    if (append_file_open(&journal->file, journal->path, &ignored) &&
        reader_open_fd(&reader, journal->path, journal->file.fd, &ignored) &&
        reader_agrees(&reader, game, &count) && count <= game->record_count) {
        follow_reader(journal, &reader, count);
        journal->planned = false;
    } else {
        error_set(&journal->news,
                  _("Another program changed %s, so this match goes on in your library."),
                  library_brief(journal->path));
        append_file_close(&journal->file);
        free(journal->path);
        journal->path = NULL;
        journal->pack = true;
    }
    reader_close(&reader);
}

void journal_set_pending(struct journal *journal, const struct game *game,
                         const struct record records[], int count)
{
    struct lines lines = {0};

    for (int i = 0; i < count; i++)
        add_line(&lines, record_to_json(&records[i], game->rules));
    free(journal->pending);
    journal->pending = lines.text;
    journal->pending_size = lines.size;
    journal->pending_is_shot = count == 1 && records[0].kind == &shot_record;
    journal_catch_up(journal, game);
}

void journal_catch_up(struct journal *journal, const struct game *game)
{
    bool over = game->match.phase == PHASE_OVER;
    struct error cause;

    if (journal->file.fd >= 0 && append_file_displaced(&journal->file))
        follow_path(journal, game);
    if (journal->planned && !journal_create(journal, game, &cause))
        note_trouble(journal, &cause);
    if (journal->file.fd < 0)
        return;
    if (over && journal->unpacked && journal->written == game->record_count) {
        append_file_close(&journal->file); /* finished and packed already */
        return;
    }
    if (!unpack(journal, &cause) || !append(journal, game, &cause)) {
        note_trouble(journal, &cause);
        return;
    }
    if (journal->failing && !journal->untold)
        error_set(&journal->news, _("This match is being saved again, and nothing was lost."));
    journal->failing = journal->untold = false;
    if (over && journal->pack)
        pack(journal);
    if (over)
        append_file_close(&journal->file);
}
