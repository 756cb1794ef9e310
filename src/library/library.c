#include "library/library.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/own_files.h"
#include "history/cache_folder.h"
#include "library/reader.h"
#include "library/stats.h"
#include "library/summary.h"
#include "library/summary_cache.h"
#include "os/append_file.h"
#include "os/calendar.h"
#include "os/entropy.h"
#include "os/file.h"
#include "os/gzip.h"
#include "sim/results/resignation.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER "replays"
#define SUFFIX ".ndr"

enum { CACHE_SHARE = 16 }; /* shortcuts may take a sixteenth of a limit, on top of it */

static size_t size_limit;

static bool ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);

    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

void library_id(char id[ID_SIZE], const char *path)
{
    const char *name = file_base_name(path);

    text_format(id, ID_SIZE, "%.*s",
                (int)(strlen(name) - (ends_with(name, SUFFIX) ? strlen(SUFFIX) : 0)), name);
}

bool library_path(char path[PATH_SIZE], const char *id, struct error *error)
{
    char relative[sizeof FOLDER + ID_SIZE + sizeof SUFFIX];
    bool whole = ends_with(id, SUFFIX) || ends_with(id, SUFFIX ".gz");

    if (!*id || *id == '.' || strchr(id, '/') || strlen(id) >= ID_SIZE)
        return error_set(error, _("\"%s\" is not the ID of a replay"), id);
    text_format(relative, sizeof relative, FOLDER "/%s%s", id, whole ? "" : SUFFIX);
    return dirs_path(path, DIR_DATA, relative, error);
}

bool library_new_path(char path[PATH_SIZE], struct error *error)
{
    char id[ID_SIZE];
    time_t now = calendar_now();
    struct tm utc;

    strftime(id, sizeof id, "%Y%m%d-%H%M%S", gmtime_r(&now, &utc));
    text_append(id, sizeof id, "-%06x", (unsigned)(entropy_seed() >> 8));
    return library_make_room(error) && library_path(path, id, error) &&
           file_make_parents(path, error);
}

bool library_holds(const char *real_path)
{
    char folder[PATH_SIZE];
    struct error ignored;
    char *real = dirs_path(folder, DIR_DATA, FOLDER, &ignored) ? realpath(folder, NULL) : NULL;
    bool holds = real && strncmp(real_path, real, strlen(real)) == 0 &&
                 strrchr(real_path, '/') == real_path + strlen(real);

    free(real);
    return holds;
}

const char *library_brief(const char *text)
{
    char folder[PATH_SIZE];
    struct error ignored;
    size_t length = dirs_path(folder, DIR_DATA, FOLDER "/", &ignored) ? strlen(folder) : 0;

    return strncmp(text, folder, length) == 0 ? text + length : text;
}

static void add_file(struct library *library, const char *folder, DIR *directory, const char *name,
                     struct timespec now)
{
    size_t length = strlen(name), size = strlen(folder) + length + 2;
    struct stat info;

    if (!(ends_with(name, SUFFIX) || ends_with(name, SUFFIX ".gz")) || *name == '.' ||
        length >= ID_SIZE || fstatat(dirfd(directory), name, &info, 0) != 0 ||
        !S_ISREG(info.st_mode))
        return;
    library->entries = xreserve(library->entries, &library->capacity, library->count + 1,
                                sizeof *library->entries);

    struct library_entry *entry = &library->entries[library->count++];
    *entry = (struct library_entry){.path = xcalloc(size, 1),
                                    .changed = append_file_changed(&info),
                                    .bytes = info.st_size,
                                    .stamp = summary_cache_stamp(name, &info, now)};
    stpcpy(stpcpy(stpcpy(entry->path, folder), "/"), name);
    library_id(entry->id, name);
}

static int latest_first(const void *left, const void *right)
{
    const struct library_entry *a = left, *b = right;

    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec > b->changed.tv_sec ? -1 : 1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec > b->changed.tv_nsec ? -1 : 1;
    return strcmp(b->id, a->id);
}

static void sort(struct library *library, int (*order)(const void *, const void *))
{
    if (library->count > 0)
        qsort(library->entries, library->count, sizeof *library->entries, order);
}

bool library_find(struct library *library, struct error *error)
{
    char folder[PATH_SIZE];
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    *library = (struct library){0};
    if (!dirs_path(folder, DIR_DATA, FOLDER, error))
        return false;

    DIR *directory = opendir(folder);
    if (!directory)
        return errno == ENOENT || file_error(error, folder);
    for (const struct dirent *file; (file = readdir(directory));)
        add_file(library, folder, directory, file->d_name, now);
    closedir(directory);
    sort(library, latest_first);
    return true;
}

char *library_latest(void)
{
    struct library library;
    struct error ignored;

    library_find(&library, &ignored);

    char *path = library.count > 0 ? xstrdup(library.entries->path) : NULL;
    library_free(&library);
    return path;
}

bool library_is_large(void)
{
    enum { MANY_FILES = 1000 };
    char folder[PATH_SIZE];
    struct error ignored;
    DIR *directory = dirs_path(folder, DIR_DATA, FOLDER, &ignored) ? opendir(folder) : NULL;
    int count = 0;

    if (!directory)
        return false;
    while (count < MANY_FILES && readdir(directory))
        count++;
    closedir(directory);
    return count == MANY_FILES;
}

static void add_turn(struct library_entry *entry, const struct note *note)
{
    entry->turns++;
    if (note->ends_round) {
        entry->finished = ++entry->rounds >= entry->header.rounds || note->ends_early;
        memcpy(entry->scores, note->scores, sizeof entry->scores);
    }
    if (note->damage > 0) {
        entry->hits =
            xreserve(entry->hits, &entry->hit_capacity, entry->hit_count + 1, sizeof *entry->hits);
        entry->hits[entry->hit_count++] = *note;
    }
}

static void forget_turns(struct library_entry *entry)
{
    entry->turns = entry->rounds = 0;
    entry->hit_count = 0;
    entry->finished = false;
    memset(entry->scores, 0, sizeof entry->scores);
}

/*
 * Fills in an entry from the notes beside its shots. Returns false if anything stands in the way;
 * simulating then finds out what.
 */
static bool read_notes(struct library_entry *entry, struct reader *reader)
{
    struct error ignored;
    json_t *json;
    bool ok = true;

    while (ok && (ok = reader_next(reader, &json, &ignored)) && json) {
        const char *kind = json_string_value(json_object_get(json, "t"));
        struct note note = {.turn = entry->turns + 1};

        /* No note says what came of giving up. */
        ok = kind && !entry->finished && strcmp(kind, resign_record.name) != 0;
        if (ok && strcmp(kind, "shot") == 0 &&
            (ok = note_from_json(&note, json, entry->header.seat_count)))
            add_turn(entry, &note);
        json_decref(json);
    }
    return ok && entry->turns > 0;
}

static bool simulate(struct library_entry *entry, struct reader *reader, struct error *error)
{
    struct game *game = reader_play_through(reader, NULL, NULL, error);
    bool played = game;

    forget_turns(entry);
    for (int turn = 1; game && turn <= game->match.turn; turn++) {
        struct note note = {.turn = turn}, worked_out = stats_shot(game, turn);
        json_t *shot = record_to_json(&game->records[game_turn_record(game, turn)], game->rules);

        /* Going by way of its line makes the note just what a replay with notes would give. */
        note_to_json(shot, &worked_out, game->header.seat_count);
        if (note_from_json(&note, shot, entry->header.seat_count))
            add_turn(entry, &note);
        json_decref(shot);
    }
    entry->finished |= game && resignation_ended(&game->match);
    entry->resigned = game ? game->match.resigned : 0;
    game_free(game);
    return played;
}

/* Fills in what is not in a summary, since it may depend on the time zone. */
static void finish_reading(struct library_entry *entry)
{
    entry->read = true;
    header_name_everyone(&entry->header);
    if (!calendar_parse(entry->header.date, &entry->began))
        entry->began = entry->changed.tv_sec;
    header_set_date(&entry->header, entry->began);
}

void library_read(struct library_entry *entry)
{
    struct reader reader = {0};
    struct error error;

    if (entry->read)
        return;

    int fd = open(entry->path, O_RDONLY | O_CLOEXEC);
    bool taken_in = (fd >= 0 || file_error(&error, entry->id)) &&
                    reader_open_fd(&reader, entry->id, fd, &error);
    if (!taken_in || !reader_header(&reader, &entry->header, NULL, &error) ||
        !(read_notes(entry, &reader) || simulate(entry, &reader, &error)))
        entry->problem = xstrdup(error.text);
    if (fd >= 0)
        close(fd);
    reader_close(&reader);
    header_free(&entry->header);
    if (taken_in) /* a failure to open or to read may pass */
        summary_pack(entry);
    finish_reading(entry);
}

void library_recall(struct library *library)
{
    summary_cache_load(library, finish_reading);
}

static int newest_first(const void *left, const void *right)
{
    const struct library_entry *a = left, *b = right;

    return a->began == b->began ? latest_first(a, b) : a->began > b->began ? -1 : 1;
}

/* Both lists are sorted by latest_first(), in which a file that has changed is another file. */
static void keep_unchanged(struct library *library, struct library *old)
{
    for (size_t i = 0; old->count > 0 && i < library->count; i++) {
        struct library_entry found = library->entries[i];
        struct library_entry *known =
            bsearch(&found, old->entries, old->count, sizeof found, latest_first);

        if (known && known->stamp && known->stamp == found.stamp) {
            library->entries[i] = *known;
            *known = found;
        }
    }
}

bool library_list(struct library *library, struct error *error)
{
    struct library old = *library;
    bool ok = library_find(library, error);

    sort(&old, latest_first);
    keep_unchanged(library, &old);
    library_free(&old);
    library_recall(library);
    for (size_t i = 0; i < library->count; i++)
        library_read(&library->entries[i]);
    summary_cache_save(library);
    sort(library, newest_first);
    return ok;
}

void library_free_entry(struct library_entry *entry)
{
    free(entry->path);
    free(entry->problem);
    free(entry->hits);
    free(entry->summary.bytes);
}

void library_free(struct library *library)
{
    for (size_t i = 0; i < library->count; i++)
        library_free_entry(&library->entries[i]);
    free(library->entries);
    *library = (struct library){0};
}

/* Writes the file again with another first line, and all else as it was. */
static bool replace_header(struct append_file *file, const struct reader *reader,
                           const json_t *json, struct error *error)
{
    size_t head = json_dumpb(json, NULL, 0, JSON_COMPACT), rest = reader->size - reader->end;
    size_t size = head + 1 + rest;

    if (head > REPLAY_MAX_LINE || size > REPLAY_MAX_BYTES)
        return error_set(error, _("the replay has no room for a name"));

    char *text = xcalloc(size, 1);
    json_dumpb(json, text, head, JSON_COMPACT);
    text[head] = '\n';
    memcpy(text + head + 1, reader->text + reader->end, rest);

    char *packed = reader->packed ? gzip_pack(text, size, &size) : NULL;
    bool ok = append_file_replace(file, packed ? packed : text, size, error);
    free(packed);
    free(text);
    return ok;
}

bool library_edit_header(const char *path, header_editor *edit, void *context, struct error *error)
{
    struct append_file file;
    struct reader reader;
    struct header header;
    json_t *json = NULL;

    if (!append_file_open(&file, path, error))
        return false;

    bool ok = reader_open_fd(&reader, file_base_name(path), file.fd, error) &&
              reader_header(&reader, &header, &json, error);
    if (ok) {
        header_free(&header);
        ok = !edit(context, json) || replace_header(&file, &reader, json, error);
    }
    json_decref(json);
    reader_close(&reader);
    append_file_close(&file);
    return ok;
}

static bool set_title(void *title, json_t *header)
{
    if (*(const char *)title)
        json_object_set_new(header, "title", json_string(title));
    else
        json_object_del(header, "title");
    return true;
}

bool library_name(struct library_entry *entry, const char *title, struct error *error)
{
    char clean[NAME_SIZE];

    text_trim(clean, sizeof clean, title);
    if (!library_edit_header(entry->path, set_title, clean, error))
        return false;
    memcpy(entry->header.title, clean, sizeof clean);
    return true;
}

bool library_delete(struct library *library, size_t index, struct error *error)
{
    struct library_entry *entry = &library->entries[index];
    struct append_file file;

    if (!append_file_open(&file, entry->path, error) && errno == EWOULDBLOCK)
        return false;

    bool ok =
        unlink(entry->path) == 0 || errno == ENOENT || error_set(error, "%s", _(strerror(errno)));
    append_file_close(&file);
    if (ok) {
        library_free_entry(entry);
        memmove(entry, entry + 1, (--library->count - index) * sizeof *entry);
    }
    return ok;
}

bool library_in_play(const struct library_entry *entry)
{
    struct append_file file;
    struct error ignored;
    bool locked = !append_file_open(&file, entry->path, &ignored) && errno == EWOULDBLOCK;

    append_file_close(&file);
    return locked;
}

void library_limit(size_t bytes)
{
    size_limit = bytes;
    cache_folder_limit(bytes ? bytes / CACHE_SHARE : CACHE_FOLDER_BYTES);
}

static size_t bytes_kept(const struct library *library)
{
    size_t total = own_files_bytes();

    for (size_t i = 0; i < library->count; i++)
        total += (size_t)library->entries[i].bytes;
    return total;
}

bool library_has_room(size_t bytes, struct error *error)
{
    struct library library;

    if (!size_limit)
        return true;
    if (!library_find(&library, error))
        return false;
    size_t total = bytes_kept(&library) + bytes;

    library_free(&library);
    return total <= size_limit || error_set(error,
                                            _("your files would pass the %zu KiB allowed: delete a "
                                              "replay, a map or an opponent"),
                                            size_limit / 1024);
}

bool library_make_room(struct error *error)
{
    struct library library;

    if (!size_limit)
        return true;
    if (!library_find(&library, error))
        return false;
    size_t total = bytes_kept(&library);

    for (size_t i = library.count; total > size_limit && i-- > 0;) {
        size_t bytes = (size_t)library.entries[i].bytes;

        library_read(&library.entries[i]);
        if (library.entries[i].finished && library_delete(&library, i, error))
            total -= bytes;
    }
    library_free(&library);
    return total <= size_limit ||
           error_set(error, _("unfinished matches fill the %zu KiB allowed: finish or delete one"),
                     size_limit / 1024);
}
