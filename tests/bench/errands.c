#include "bench/errands.h"

#include "base/text.h"
#include "os/dirs.h"
#include "support/room/real_room.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_S = 1200 };

void errands_begin(TCase *tests)
{
    stopwatch_begin();
    real_room_prepare(tests);
    tcase_set_timeout(tests, PATIENCE_S);
}

const char *bench_seed(void)
{
    const char *chosen = getenv("SEED");

    return chosen && *chosen ? chosen : "4001";
}

glob_t record_with(const char *pattern, const char *const argv[])
{
    glob_t files;

    stopwatch_use(stopwatch_first_build());
    stopwatch_run_with(argv);
    ck_assert_int_eq(glob(pattern, 0, NULL, &files), 0);
    return files;
}

double run_command(const void *argv)
{
    return stopwatch_run_with(argv);
}

void use_new_cache(void)
{
    char cache[PATH_SIZE] = "";
    static int caches;

    text_format(cache, sizeof cache, "%s-%d", real_room_path("cache"), caches++);
    setenv("XDG_CACHE_HOME", cache, 1);
}

double run_without_cache(const void *argv)
{
    use_new_cache();

    double ms = stopwatch_run_with(argv);
    unsetenv("XDG_CACHE_HOME");
    return ms;
}

int write_unfinished(const char *path, const char *recording, int seat, int most)
{
    char *text = test_read(recording, NULL), *body = strchr(text, '\n'), *cut = NULL;
    json_t *header = json_loads(text, JSON_DISABLE_EOF_CHECK, NULL);
    int turns = 0, kept = 0;

    for (char *line = body + 1; *line && turns <= most; line = strchr(line, '\n') + 1) {
        json_t *json = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        const json_t *slot = json_object_get(json_object_get(json, "note"), "slot");

        if (slot && json_integer_value(slot) == seat) {
            cut = line;
            kept = turns;
        }
        turns += slot != NULL;
        json_decref(json);
    }
    ck_assert_ptr_nonnull(cut);
    json_object_del(json_array_get(json_object_get(header, "players"), (size_t)seat), "ai");

    FILE *file = fopen(path, "w");
    json_dumpf(header, file, JSON_COMPACT);
    fwrite(body, 1, (size_t)(cut - body), file);
    ck_assert_int_eq(fclose(file), 0);
    json_decref(header);
    free(text);
    return kept;
}

static bool shows_field(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_shows(pty, "⣿") && pty_traffic(pty).frames > 0;
}

struct pty *start_to_field(const char *const argv[])
{
    struct pty *pty = pty_start(&(struct pty_options){0}, argv);

    pty_wait_until(pty, shows_field, NULL, "the field");
    return pty;
}

void dismiss(struct pty *pty)
{
    kill(pty_pid(pty), SIGTERM);
    pty_wait_exit(pty);
    pty_free(pty);
}

double open_field(const void *argv)
{
    struct pty *pty = start_to_field(argv);
    double ms = stopwatch_used_by(pty_pid(pty));

    dismiss(pty);
    return ms;
}

static bool has_drawn_since(struct pty *pty, const void *frames)
{
    return pty_traffic(pty).frames > *(const int *)frames;
}

void press_for_frame(struct pty *pty, const char *key)
{
    int frames = pty_traffic(pty).frames;

    pty_press(pty, key);
    pty_wait_until(pty, has_drawn_since, &frames, "a frame");
}
