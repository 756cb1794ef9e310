/* A match source that follows another visitor's run, by reading its file as it grows. */
#include "base/memory.h"
#include "base/translate.h"
#include "host/database.h"
#include "host/identity/members.h"
#include "host/quota.h"
#include "host/runs.h"
#include "library/reader.h"
#include "os/clock.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LOOK_MS = 400 };

struct run_watcher {
    struct match_source source;
    struct pending_result pending;
    struct append_file share; /* of the quota RUN_WATCHERS */
    off_t size;               /* of the file, when it was last read */
    int64_t next_look;
};

static bool is_watchable(const char *id)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    bool watchable =
        database_number(database, "SELECT watchable FROM visitors WHERE id = ?", "s", id);
    struct error ignored;

    database_close(database, &ignored);
    return watchable;
}

/* Purchases at the end of the file may yet be taken back, so they wait for what follows them. */
static size_t count_settled(struct reader *reader, json_t *lines)
{
    struct error ignored;
    size_t count = 0;
    json_t *json;

    while (reader_next(reader, &json, &ignored) && json) {
        const char *kind = json_string_value(json_object_get(json, "t"));

        json_array_append_new(lines, json);
        count = kind && strcmp(kind, "buy") == 0 ? count : json_array_size(lines);
    }
    return count;
}

/* Plays what the file has gained, and makes the game if there is none yet. */
static bool catch_up(struct run_watcher *watcher, struct error *error)
{
    struct game **game = &watcher->source.game;
    json_t *lines = json_array();
    struct reader reader;
    struct header header;
    struct record record;
    bool ok = reader_open(&reader, watcher->pending.replay, error) &&
              reader_header(&reader, &header, NULL, error);

    if (ok && !*game)
        ok = (*game = game_new(&header, error));
    if (ok) {
        header_free(&header);
        *(*game)->header.operation = '\0';
    }
    for (size_t count = ok ? count_settled(&reader, lines) : 0;
         ok && (*game)->record_count < count;)
        ok = record_from_json(&record, json_array_get(lines, (*game)->record_count),
                              (*game)->header.mode, (*game)->rules, error) &&
             game_apply(*game, &record, error);
    reader_close(&reader);
    json_decref(lines);
    return ok || error_set(error, _("that run can no longer be watched"));
}

static int64_t tick(struct match_source *source, int64_t now)
{
    struct run_watcher *watcher = (struct run_watcher *)source;
    struct stat info = {0};

    if (source->game->match.phase == PHASE_OVER)
        return CLOCK_NEVER;
    if (now < watcher->next_look)
        return watcher->next_look;
    watcher->next_look = now + LOOK_MS;
    if (stat(watcher->pending.replay, &info) != 0 || info.st_size != watcher->size)
        source->ended = is_watchable(watcher->pending.visitors[0])
                            ? !catch_up(watcher, &source->error)
                            : !error_set(&source->error, _("that run can no longer be watched"));
    watcher->size = info.st_size;
    return watcher->next_look;
}

static void submit(struct match_source *source, const struct record *record)
{
    (void)record;
    match_source_notice(source, "", _("You are only watching."));
}

static void close_source(struct match_source *source)
{
    append_file_close(&((struct run_watcher *)source)->share);
    game_free(source->game);
    free(source);
}

static bool find_run(struct pending_result *found, const char *name)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    char id[LABEL_SIZE];
    struct error ignored;
    size_t count;
    struct pending_result *live = pending_list_live(&count);

    members_find(database, id, name);
    database_close(database, &ignored);
    for (size_t i = 0; i < count; i++)
        if (live[i].kind == PENDING_RUN &&
            (strcmp(live[i].visitors[0], id) == 0 || strcmp(live[i].id, name) == 0))
            *found = live[i];
    free(live);
    return *found->id && is_watchable(found->visitors[0]);
}

struct match_source *runs_watch(const char *name, struct error *error)
{
    static const struct match_source_ops ops = {
        .tick = tick, .submit = submit, .close = close_source};
    struct run_watcher *watcher = xcalloc(1, sizeof *watcher);

    match_source_init(&watcher->source, &ops, NULL);
    watcher->source.shared = true;
    watcher->share.fd = -1;
    if (find_run(&watcher->pending, name) && catch_up(watcher, error) &&
        quota_take_for(&watcher->share, RUN_WATCHERS, SHRT_MAX, watcher->pending.visitors[0]))
        return &watcher->source;
    error_set(error, _("'%.60s' is on no expedition that can be watched"), name);
    close_source(&watcher->source);
    return NULL;
}
