/*
 * What commands cost as users run them, on recordings of rivals: docs/architecture.md. The baseline
 * makes the recordings, if one is named, so that both builds can read them. SEED chooses other
 * matches.
 */
#include "base/arith.h"
#include "base/text.h"
#include "bench/stopwatch.h"
#include "os/file.h"
#include "os/gzip.h"
#include "support/room/real_room.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRACES = 5, RESUMED_TURNS = 100, STEPS_BACK = 20, LIBRARY_SIZE = 10000, PATIENCE_S = 1200 };

#define RIVALS "--rules", "frontier@1", "ai:3", "ai:5"
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *seed = "4001";

/* Plays matches into a new folder, and returns their files, to globfree(). */
#define record(folder, ...)                                                                        \
    record_with(folder "/*.ndr", ARGS("arena", "--seed", seed, "--record", folder, __VA_ARGS__))

static glob_t record_with(const char *pattern, const char *const argv[])
{
    glob_t files;

    stopwatch_use(stopwatch_first_build());
    stopwatch_run_with(argv);
    ck_assert_int_eq(glob(pattern, 0, NULL, &files), 0);
    return files;
}

static double run_command(const void *argv)
{
    return stopwatch_run_with(argv);
}

static double run_on_each(const char *subcommand, const glob_t *files)
{
    double ms = 0;

    for (size_t i = 0; i < files->gl_pathc; i++)
        ms += stopwatch_run(subcommand, files->gl_pathv[i]);
    return ms;
}

static double verify_each(const void *files)
{
    return run_on_each("verify", files);
}

static double trace_each(const void *files)
{
    return run_on_each("trace", files);
}

/* Adds each turn of a replay to each build's figures, as the median of several traces. */
static void add_turns(struct figures turns[BUILDS], const char *replay)
{
    struct figures traces[BUILDS][TRACES] = {0};

    for (int run = 0; run < TRACES; run++) {
        for (enum build build = stopwatch_first_build(); build < BUILDS; build++) {
            stopwatch_use(build);
            traces[build][run] = stopwatch_turns(replay);
        }
    }
    for (enum build build = stopwatch_first_build(); build < BUILDS; build++) {
        for (size_t turn = 0; turn < traces[build][0].count; turn++) {
            struct figures times = {0};

            for (int run = 0; run < TRACES; run++)
                figures_add(&times, traces[build][run].values[turn]);
            figures_add(&turns[build], figures_percentile(&times, 50));
            figures_free(&times);
        }
        for (int run = 0; run < TRACES; run++)
            figures_free(&traces[build][run]);
    }
}

/* Times the recordings of duels on one landscape, as a whole and turn by turn. Frees them. */
static void time_duels(const char *landscape, glob_t files, const char *whole_target,
                       const char *mean_target, const char *slow_target)
{
    struct figures turns[BUILDS] = {0};
    double means[BUILDS], slow[BUILDS];
    char name[64];

    text_format(name, sizeof name, "verify of %zu duels on %s", files.gl_pathc, landscape);
    stopwatch_row(name, whole_target, verify_each, &files);
    for (size_t i = 0; i < files.gl_pathc; i++)
        add_turns(turns, files.gl_pathv[i]);
    for (enum build build = 0; build < BUILDS; build++) {
        means[build] = figures_mean(&turns[build]);
        slow[build] = figures_percentile(&turns[build], 99);
        figures_free(&turns[build]);
    }
    stopwatch_print("  a turn there, mean", mean_target, means);
    stopwatch_print("  a turn there, 99th percentile", slow_target, slow);
    globfree(&files);
}

static const char *const wet_maps[] = {"lakes@1", "caldera@1"};

START_TEST(liquids)
{
    time_duels(wet_maps[_i], record("duels", "--matches", "12", "--map", wet_maps[_i], RIVALS),
               "2.5x", "3x", "3x");
}
END_TEST

static const char *const built_maps[] = {"opencast@1", "millrace@1", "galleries@1", "oilfield@1"};

START_TEST(structures)
{
    stopwatch_drop_baseline();
    time_duels(built_maps[_i],
               record("duels", "--matches", "8", "--map", built_maps[_i], "ai:3", "ai:4"), "", "",
               "caldera");
}
END_TEST

START_TEST(traces)
{
    glob_t files = record("duels", "--matches", "20", "--rules", "classic", "ai:normal", "ai:hard");

    stopwatch_row("trace of 20 classic duels", "1.7x", trace_each, &files);
    globfree(&files);
}
END_TEST

START_TEST(arenas)
{
    stopwatch_row("arena, 20 standard duels", "1.5x", run_command,
                  ARGS("arena", "--seed", seed, "--matches", "20", "--rules", "standard",
                       "ai:normal", "ai:hard"));
    stopwatch_row("arena, 6 frontier duels", "1.5x", run_command,
                  ARGS("arena", "--seed", seed, "--matches", "6", RIVALS));
    stopwatch_row("arena, 4 conquests", "1.5x", run_command,
                  ARGS("arena", "--seed", seed, "--matches", "4", "--mode", "conquest", RIVALS));
}
END_TEST

/*
 * Writes a recording as an unfinished match in which a person has the first seat, and is to fire.
 * Returns its turns, which are as many as it can have without passing `most`.
 */
static int write_unfinished(const char *path, const char *recording, int most)
{
    char *text = test_read(recording, NULL), *body = strchr(text, '\n'), *cut = NULL;
    json_t *header = json_loads(text, JSON_DISABLE_EOF_CHECK, NULL);
    int turns = 0, kept = 0;

    for (char *line = body + 1; *line && turns <= most; line = strchr(line, '\n') + 1) {
        json_t *json = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        const json_t *slot = json_object_get(json_object_get(json, "note"), "slot");

        if (slot && json_integer_value(slot) == 0) {
            cut = line;
            kept = turns;
        }
        turns += slot != NULL;
        json_decref(json);
    }
    ck_assert_ptr_nonnull(cut);
    json_object_del(json_array_get(json_object_get(header, "players"), 0), "ai");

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

static struct pty *start_to_field(const char *const argv[])
{
    struct pty *pty = pty_start(&(struct pty_options){0}, argv);

    pty_wait_until(pty, shows_field, NULL, "the field");
    return pty;
}

/* Ends a program with a signal that it handles, so that it may put its cache in order. */
static void dismiss(struct pty *pty)
{
    kill(pty_pid(pty), SIGTERM);
    pty_wait_exit(pty);
    pty_free(pty);
}

static double open_field(const void *argv)
{
    struct pty *pty = start_to_field(argv);
    double ms = stopwatch_used_by(pty_pid(pty));

    dismiss(pty);
    return ms;
}

static double resume(const void *recording)
{
    write_unfinished("saved.ndr", recording, RESUMED_TURNS);
    return open_field(ARGS("resume", "saved.ndr"));
}

static bool has_drawn_since(struct pty *pty, const void *frames)
{
    return pty_traffic(pty).frames > *(const int *)frames;
}

static double step_back(const void *replay)
{
    struct pty *pty = start_to_field(ARGS("replay", "--speed", "0.1", "--turn", "90", replay));

    pty_press(pty, "Space");
    pty_wait(pty, "paused");

    double before = stopwatch_used_by(pty_pid(pty));
    for (int i = 0; i < STEPS_BACK; i++) {
        int frames = pty_traffic(pty).frames;

        pty_press(pty, "h");
        pty_wait_until(pty, has_drawn_since, &frames, "a frame");
    }

    double ms = stopwatch_used_by(pty_pid(pty)) - before;
    dismiss(pty);
    return ms / STEPS_BACK;
}

/* A new, empty cache shows what a match costs that has never been opened. */
static double run_without_cache(const void *argv)
{
    char cache[PATH_SIZE] = "";
    static int runs;

    text_format(cache, sizeof cache, "%s-%d", real_room_path("cache"), runs++);
    setenv("XDG_CACHE_HOME", cache, 1);

    double ms = stopwatch_run_with(argv);
    unsetenv("XDG_CACHE_HOME");
    return ms;
}

START_TEST(a_long_duel)
{
    glob_t files = record("duel", "--matches", "1", "--rounds", "20", "--map", "lakes@1", RIVALS);
    const char *recording = files.gl_pathv[0];
    int turns = write_unfinished("long.ndr", recording, RESUMED_TURNS);
    char name[64];

    text_format(name, sizeof name, "resume of %d turns, opened before", turns);
    stopwatch_row(name, "10x", resume, recording);
    stopwatch_row("  replay of them, opened before", "10x", open_field, ARGS("replay", "long.ndr"));
    stopwatch_row("  a turn back in the viewer", "15x", step_back, "long.ndr");
    stopwatch_row("  export of the first turn", "", run_without_cache,
                  ARGS("export", "long.ndr", "--turns", "1", "-o", "-"));
    stopwatch_row("  export of the whole asciicast", "2x", run_without_cache,
                  ARGS("export", "long.ndr", "-o", "-"));
    globfree(&files);
}
END_TEST

/* Reopens a room. Returns what its owner and referee took, or what a new spectator then takes. */
static double reopen(const char *recording, bool watched)
{
    write_unfinished("saved.ndr", recording, RESUMED_TURNS);

    struct pty *owner = start_to_field(ARGS("host", "--resume", "saved.ndr", "--aim-time", "0"));
    struct room room = real_room_find();
    double ms = stopwatch_used_by(pty_pid(owner)) + stopwatch_used_by(room.pid);

    if (watched) {
        static int spectators;
        char home[32];

        text_format(home, sizeof home, "spectator-%d", spectators++);
        real_room_use_home(home);
        ms = open_field(ARGS("watch", room.code));
    }
    dismiss(owner);
    real_room_stop(&room, SIGTERM);
    return ms;
}

static double host_again(const void *recording)
{
    return reopen(recording, false);
}

static double watch_afresh(const void *recording)
{
    return reopen(recording, true);
}

START_TEST(a_long_conquest)
{
    glob_t files = record("conquests", "--matches", "4", "--mode", "conquest", "--map", "lakes@1",
                          "--teams", "1,2,1,2", RIVALS, "ai:4", "ai:4");
    const char *longest = NULL;
    int most = -1;
    char name[64];

    for (size_t i = 0; i < files.gl_pathc; i++) {
        int turns = write_unfinished("saved.ndr", files.gl_pathv[i], RESUMED_TURNS);

        longest = turns > most ? files.gl_pathv[i] : longest;
        most = max(most, turns);
    }
    text_format(name, sizeof name, "host --resume of a conquest of %d turns", most);
    stopwatch_row(name, "10x", host_again, longest);
    stopwatch_row("  a spectator's first sight of it, with no cache", "2.5x", watch_afresh,
                  longest);
    globfree(&files);
}
END_TEST

/* Fills one library, which both builds use, with packed copies of the recordings. */
static void fill_library(const glob_t *files)
{
    struct error error;
    char path[PATH_SIZE];

    ck_assert(file_make_parents("data/neodeol/replays/any", &error));
    setenv("XDG_DATA_HOME", real_room_path("data"), 1);
    for (size_t i = 0, size; i < files->gl_pathc; i++) {
        char *text = test_read(files->gl_pathv[i], &size), *packed = gzip_pack(text, size, &size);

        for (size_t copy = i; copy < LIBRARY_SIZE; copy += files->gl_pathc) {
            text_format(path, sizeof path, "data/neodeol/replays/%zu.ndr", copy);

            FILE *file = fopen(path, "wb");
            ck_assert(file && fwrite(packed, size, 1, file) == 1 && fclose(file) == 0);
        }
        free(packed);
        free(text);
    }
}

START_TEST(a_large_library)
{
    glob_t files = record("duels", "--matches", "4", RIVALS);

    fill_library(&files);
    stopwatch_row("replays --limit 4 among 10,000, again", "100 ms", run_command,
                  ARGS("replays", "--limit", "4"));
    stopwatch_row("  replays --best", "", run_command, ARGS("replays", "--best"));
    globfree(&files);
}
END_TEST

void add_tests(TCase *tests)
{
    const char *chosen = getenv("SEED");

    seed = chosen && *chosen ? chosen : seed;
    stopwatch_begin();
    real_room_prepare(tests);
    tcase_set_timeout(tests, PATIENCE_S);
    tcase_add_loop_test(tests, liquids, 0, COUNT_OF(wet_maps));
    tcase_add_loop_test(tests, structures, 0, COUNT_OF(built_maps));
    tcase_add_test(tests, traces);
    tcase_add_test(tests, a_long_duel);
    tcase_add_test(tests, a_long_conquest);
    tcase_add_test(tests, a_large_library);
    tcase_add_test(tests, arenas);
}
