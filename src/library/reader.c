#include "library/reader.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/parse.h"
#include "format/replay/warnings.h"
#include "game/mode_game.h"
#include "os/file.h"
#include "os/gzip.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

enum { FIRST_READ = 64 << 10 };

static bool blame(const struct reader *reader, struct error *error)
{
    return error_prefix(error, "%s:%d", reader->name, reader->line);
}

/* Blames the line in which the text stops. */
static bool blame_last(struct reader *reader, struct error *error)
{
    reader->line = 1;
    for (size_t i = 0; i < reader->size; i++)
        reader->line += reader->text[i] == '\n';
    return blame(reader, error);
}

/* Adds to the notice, while it has room. */
static void warn(struct reader *reader, struct error *cause)
{
    char *notice = reader->notice.text;

    blame(reader, cause);
    if (strlen(notice) + strlen(cause->text) + 2 < sizeof reader->notice.text)
        text_append(notice, sizeof reader->notice.text, "%s%s", *notice ? "; " : "", cause->text);
}

static bool starts_with(const struct reader *reader, const char *prefix)
{
    return reader->size >= strlen(prefix) && memcmp(reader->text, prefix, strlen(prefix)) == 0;
}

static void rewind_text(struct reader *reader)
{
    reader->start = reader->end =
        starts_with(reader, byte_order_mark) ? strlen(byte_order_mark) : 0;
    reader->line = 0;
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Moves to the next line that is not blank. */
static bool next_line(struct reader *reader)
{
    size_t at = reader->start = reader->end;
    int line = reader->line + 1;

    for (; at < reader->size && is_space(reader->text[at]); at++) {
        if (reader->text[at] == '\n') {
            reader->start = at + 1;
            line++;
        }
    }
    if (at == reader->size)
        return false;

    const char *newline = memchr(reader->text + at, '\n', reader->size - at);
    reader->end = newline ? (size_t)(newline + 1 - reader->text) : reader->size;
    reader->line = line;
    return true;
}

/*
 * Estimates the JSON values in a line: each but the outermost follows a bracket or a comma outside
 * a string.
 */
static int count_values(const char *at, const char *end)
{
    bool quoted = false;
    int count = 0;

    for (; at < end; at++) {
        if (*at == '"')
            quoted = !quoted;
        else if (quoted)
            at += *at == '\\' && at + 1 < end;
        else
            count += *at == ',' || *at == '[' || *at == '{';
    }
    return count;
}

static bool check_lines(struct reader *reader, struct error *error)
{
    rewind_text(reader);
    for (int count = 0; next_line(reader); count++) {
        const char *start = reader->text + reader->start, *end = reader->text + reader->end;

        end -= end[-1] == '\n';
        end -= end[-1] == '\r';
        if (end - start > REPLAY_MAX_LINE)
            return error_set(error, _("the line is longer than the limit of %d MiB"),
                             REPLAY_MAX_LINE >> 20);
        if (count_values(start, end) > REPLAY_MAX_VALUES)
            return error_set(error, _("the line has more than the limit of %d values"),
                             REPLAY_MAX_VALUES);
        if (count > MAX_RECORDS)
            return error_set(error, _("more than the limit of %d commands"), MAX_RECORDS);
    }
    return true;
}

/* Stops one byte past the limit, so that an endless stream is refused too. */
static bool read_all(struct reader *reader, int fd)
{
    size_t capacity = 0;

    while (reader->size <= REPLAY_MAX_BYTES) {
        reader->text = xreserve(reader->text, &capacity, reader->size + FIRST_READ, 1);

        size_t room = capacity > REPLAY_MAX_BYTES ? REPLAY_MAX_BYTES + 1 : capacity;
        ssize_t got = read(fd, reader->text + reader->size, room - reader->size);
        if (got == 0 || (got < 0 && errno != EINTR))
            return got == 0;
        reader->size += got > 0 ? (size_t)got : 0;
    }
    return true;
}

/* Starts with room for a long match, and tries again with all that is allowed if that fills up. */
static bool unpack(struct reader *reader, struct error *error)
{
    static const size_t rooms[] = {FIRST_READ, REPLAY_MAX_BYTES + 1};
    char *packed = reader->text;
    size_t size = reader->size;
    bool ok;

    reader->text = NULL;
    for (const size_t *room = rooms;; room++) {
        free(reader->text);
        reader->text = xcalloc(*room, 1);
        ok = gzip_unpack(packed, size, reader->text, *room, &reader->size, error);
        if (reader->size < *room || reader->size > REPLAY_MAX_BYTES)
            break;
    }
    free(packed);
    return ok;
}

static bool take_in(struct reader *reader, int fd, struct error *error)
{
    file_note_read(fd);
    if (!read_all(reader, fd))
        return file_error(error, reader->name);

    bool oversized = reader->size > REPLAY_MAX_BYTES;
    reader->packed = gzip_detect(reader->text, reader->size);
    if (reader->packed && !unpack(reader, error) && !oversized)
        return blame_last(reader, error);
    if (!check_lines(reader, error))
        return blame(reader, error);
    if (oversized || reader->size > REPLAY_MAX_BYTES) {
        error_set(error,
                  oversized ? _("the replay is larger than the limit of %d MiB")
                            : _("the replay is larger than the limit of %d MiB unpacked"),
                  REPLAY_MAX_BYTES >> 20);
        return blame_last(reader, error);
    }
    return true;
}

bool reader_open_fd(struct reader *reader, const char *name, int fd, struct error *error)
{
    *reader = (struct reader){.name = name};
    if (take_in(reader, fd, error))
        return true;
    reader_close(reader);
    return false;
}

bool reader_open(struct reader *reader, const char *path, struct error *error)
{
    if (strcmp(path, "-") == 0)
        return reader_open_fd(reader, "stdin", STDIN_FILENO, error);

    int fd = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    if (fd < 0) {
        *reader = (struct reader){.name = path};
        return file_error(error, path);
    }

    bool ok = reader_open_fd(reader, path, fd, error);
    close(fd);
    return ok;
}

void reader_close(struct reader *reader)
{
    free(reader->text);
    reader->text = NULL;
}

static json_t *parse_line(const struct reader *reader, json_error_t *cause)
{
    size_t end = reader->end;

    while (is_space(reader->text[end - 1]))
        end--;
    return json_loadb(reader->text + reader->start, end - reader->start,
                      JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_ALLOW_NUL, cause);
}

static const char *explain(const struct reader *reader, json_error_t *cause)
{
    return parse_explain(reader->text + reader->start, reader->end - reader->start, cause);
}

/* Whether the line is what a write that was cut off leaves: last, unterminated, and not JSON. */
static bool is_torn(const struct reader *reader, json_error_t *cause)
{
    enum json_error_code code = json_error_code(cause);

    return reader->text[reader->end - 1] != '\n' && code != json_error_duplicate_key &&
           code != json_error_numeric_overflow;
}

bool reader_next(struct reader *reader, json_t **json, struct error *error)
{
    json_error_t cause;

    *json = NULL;
    if (!next_line(reader) || (*json = parse_line(reader, &cause)))
        return true;
    if (!is_torn(reader, &cause)) {
        error_set(error, _("not valid JSON: %s"), explain(reader, &cause));
        return blame(reader, error);
    }
    reader->size = reader->end = reader->start;
    reader->torn = true;

    struct error torn;

    error_set(&torn, _("the last line is torn, and was dropped"));
    warn(reader, &torn);
    return true;
}

static json_t *parse_header(struct reader *reader, struct error *error)
{
    json_error_t cause;

    rewind_text(reader);
    if (!next_line(reader)) {
        reader->line = 1;
        error_set(error, _("the file is empty"));
        return NULL;
    }

    json_t *json = parse_line(reader, &cause);
    if (json)
        return json;
    if (starts_with(reader, "\xFF\xFE") || starts_with(reader, "\xFE\xFF"))
        error_set(error, _("the text is UTF-16; save it as UTF-8"));
    else if (json_error_code(&cause) == json_error_end_of_input_expected)
        error_set(error, _("more follows the header on its line; lines must end in LF or CRLF"));
    else
        error_set(error, _("not a Neodeol replay, or a damaged one: %s"), explain(reader, &cause));
    return NULL;
}

bool reader_header(struct reader *reader, struct header *header, json_t **json, struct error *error)
{
    json_t *line = parse_header(reader, error);
    bool ok = line && header_from_json(header, line, error);

    if (ok && json)
        *json = json_incref(line);
    json_decref(line);
    return ok || blame(reader, error);
}

static bool play_line(struct reader *reader, struct game *game, const json_t *json,
                      struct error *error)
{
    struct record record;
    struct error warning;
    int turn = game->match.turn;

    if (!record_from_json(&record, json, game->header.mode, game->rules, error))
        return blame(reader, error);
    if (record_warning(json, game->rules, &warning))
        warn(reader, &warning);
    if (!game_apply(game, &record, error)) {
        reader->wrong_turn = game->match.turn > turn ? game->match.turn : 0;
        if (*reader->notice.text) /* which may well be the cause */
            error_set(error, _("%1$.200s (note %2$.280s)"), error->text, reader->notice.text);
        return blame(reader, error);
    }
    reader->checked_turns += record.has_checksum || record.has_state;
    return true;
}

/* Whether the reader's first record with a hash of the state is right in a game of this header. */
static bool state_confirms(const struct reader *reader, const struct header *header)
{
    struct reader trial = *reader;
    struct error ignored;
    struct game *game = game_new(header, &ignored);
    bool confirmed = false;
    json_t *json;

    for (bool ok = game; ok && !confirmed && reader_next(&trial, &json, &ignored) && json;) {
        ok = play_line(&trial, game, json, &ignored);
        confirmed = ok && json_object_get(json, "state");
        json_decref(json);
    }
    game_free(game);
    return confirmed;
}

struct game *reader_begin(struct reader *reader, struct error *error)
{
    struct header header;
    struct error warning;
    json_t *json = NULL;

    if (!reader_header(reader, &header, &json, error))
        return NULL;
    /* Tanks start as the mode's map says, unless the replay was recorded with other starts. */
    if (mode_game(header.mode)->fill_starts && !state_confirms(reader, &header))
        header.mode->game->fill_starts(&header);

    struct game *game = game_new(&header, error);
    if (game && !header_check_fingerprint(json, game->rules, error)) {
        game_free(game);
        game = NULL;
    }
    if (!game)
        blame(reader, error);
    else if (header_warning(json, &warning))
        warn(reader, &warning);
    header_free(&header);
    json_decref(json);
    return game;
}

enum reading reader_step(struct reader *reader, struct game *game, struct error *error)
{
    json_t *json;

    if (!reader_next(reader, &json, error))
        return READING_FAILED;
    if (!json)
        return READING_ENDED;

    bool ok = play_line(reader, game, json, error);
    json_decref(json);
    return ok ? READING_ON : READING_FAILED;
}

/*
 * Simulates the lines that follow the header, until turn `last` has been played. `game` is NULL if
 * the header was refused.
 */
static struct game *play_lines(struct reader *reader, struct game *game, int last,
                               reader_watcher *watcher, void *context, struct error *error)
{
    enum reading reading = game ? READING_ON : READING_FAILED;

    while (reading == READING_ON) {
        if (watcher)
            watcher(context, game,
                    game->record_count ? &game->records[game->record_count - 1] : NULL);
        reading = game->match.turn < last ? reader_step(reader, game, error) : READING_ENDED;
    }
    if (reading == READING_ENDED)
        return game;
    game_free(game);
    return NULL;
}

int reader_count_turns(const struct reader *reader)
{
    struct reader trial = *reader;
    struct error ignored;
    int count = 0;

    rewind_text(&trial);
    for (json_t *json; reader_next(&trial, &json, &ignored) && json; json_decref(json)) {
        const char *kind = json_string_value(json_object_get(json, "t"));

        count += kind && strcmp(kind, shot_record.name) == 0;
    }
    return count;
}

struct game *reader_play(struct reader *reader, struct error *error)
{
    return reader_play_to(reader, INT_MAX, error);
}

struct game *reader_play_to(struct reader *reader, int last, struct error *error)
{
    struct game *game = reader_begin(reader, error);

    if (game)
        game_use_cache(game);
    game = play_lines(reader, game, last, NULL, NULL, error);
    if (game)
        game_save_cache(game);
    return game;
}

struct game *reader_play_through(struct reader *reader, reader_watcher *watcher, void *context,
                                 struct error *error)
{
    struct game *game = reader_begin(reader, error);

    if (game)
        game_spare_memory(game);
    return play_lines(reader, game, INT_MAX, watcher, context, error);
}

static bool has_header_of(struct reader *reader, const struct game *game)
{
    struct header header;
    struct error ignored;

    if (!reader_header(reader, &header, NULL, &ignored))
        return false;
    header_free(&header);
    return header.map_seed == game->header.map_seed && strcmp(header.date, game->header.date) == 0;
}

/* Records are equal if they would be written alike. */
static bool is_record_of(const json_t *line, const struct game *game, size_t index)
{
    struct record record;
    struct error ignored;

    if (!record_from_json(&record, line, game->header.mode, game->rules, &ignored))
        return false;

    json_t *theirs = record_to_json(&record, game->rules);
    json_t *ours = record_to_json(&game->records[index], game->rules);
    bool equal = json_equal(theirs, ours);
    json_decref(theirs);
    json_decref(ours);
    return equal;
}

bool reader_agrees(struct reader *reader, const struct game *game, size_t *count)
{
    struct error ignored;
    json_t *line;
    bool ok = has_header_of(reader, game);

    for (*count = 0; ok && (ok = reader_next(reader, &line, &ignored)) && line; ++*count) {
        ok = *count >= game->record_count || is_record_of(line, game, *count);
        json_decref(line);
    }
    return ok;
}
