/*
 * What commands cost as users run them, on recordings of rivals: docs/architecture.md. The baseline
 * makes the recordings, if one is named, so that both builds can read them. SEED chooses other
 * matches.
 */
#include "base/arith.h"
#include "base/text.h"
#include "bench/errands.h"
#include "os/file.h"
#include "os/gzip.h"
#include "support/room/real_room.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRACES = 5, RESUMED_TURNS = 100, STEPS_BACK = 20, LIBRARY_SIZE = 10000 };
enum { SETTLED_MS = 300 }; /* in which a battle that has opened does all that it does unasked */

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
                  ARGS("arena", "--seed", bench_seed(), "--matches", "20", "--rules", "standard",
                       "ai:normal", "ai:hard"));
    stopwatch_row("arena, 6 frontier duels", "1.5x", run_command,
                  ARGS("arena", "--seed", bench_seed(), "--matches", "6", RIVALS));
    stopwatch_row(
        "arena, 4 conquests", "1.5x", run_command,
        ARGS("arena", "--seed", bench_seed(), "--matches", "4", "--mode", "conquest", RIVALS));
}
END_TEST

static double resume(const void *recording)
{
    write_unfinished("saved.ndr", recording, 0, RESUMED_TURNS);
    return open_field(ARGS("resume", "saved.ndr"));
}

static double resumed_size(const void *recording)
{
    write_unfinished("saved.ndr", recording, 0, RESUMED_TURNS);

    struct pty *pty = start_to_field(ARGS("resume", "saved.ndr"));
    pty_pass(SETTLED_MS);

    double megabytes = stopwatch_peak_size(pty_pid(pty));
    dismiss(pty);
    return megabytes;
}

static double step_back(const void *replay)
{
    struct pty *pty = start_to_field(ARGS("replay", "--speed", "0.1", "--turn", "90", replay));

    pty_press(pty, "Space");
    pty_wait(pty, "paused");

    double before = stopwatch_used_by(pty_pid(pty));
    for (int i = 0; i < STEPS_BACK; i++)
        press_for_frame(pty, "h");

    double ms = stopwatch_used_by(pty_pid(pty)) - before;
    dismiss(pty);
    return ms / STEPS_BACK;
}

START_TEST(a_long_duel)
{
    glob_t files = record("duel", "--matches", "1", "--rounds", "20", "--map", "lakes@1", RIVALS);
    const char *recording = files.gl_pathv[0];
    int turns = write_unfinished("long.ndr", recording, 0, RESUMED_TURNS);
    char name[64];

    text_format(name, sizeof name, "resume of %d turns, opened before", turns);
    stopwatch_row(name, "10x", resume, recording);
    stopwatch_row("  its peak memory, in MB", "+5", resumed_size, recording);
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
    write_unfinished("saved.ndr", recording, 0, RESUMED_TURNS);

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
        int turns = write_unfinished("saved.ndr", files.gl_pathv[i], 0, RESUMED_TURNS);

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
    errands_begin(tests);
    tcase_add_loop_test(tests, liquids, 0, COUNT_OF(wet_maps));
    tcase_add_loop_test(tests, structures, 0, COUNT_OF(built_maps));
    tcase_add_test(tests, traces);
    tcase_add_test(tests, a_long_duel);
    tcase_add_test(tests, a_long_conquest);
    tcase_add_test(tests, a_large_library);
    tcase_add_test(tests, arenas);
}
