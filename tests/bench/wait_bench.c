/*
 * How long a user waits for what release 1.2 did not have, and so with no baseline:
 * docs/architecture.md. SEED chooses other matches, runs and days.
 */
#include "base/arith.h"
#include "base/text.h"
#include "bench/errands.h"
#include "format/builtin.h"
#include "modes/puzzle/daily.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { DAYS = 9, DRIVES = 20 };
enum { GUARD_MS = 500 }; /* after which a screen that has opened by itself takes a choice */

static void print_time(const char *name, const char *target, double ms)
{
    stopwatch_print(name, target, (const double[BUILDS]){[BUILD_OURS] = ms});
}

/* A turn of a recording, in which one seat fired without moving, arming or using anything. */
struct plain_turn {
    const char *recording;
    int before, seat; /* `before` counts the turns before it */
    int angle, power;
    double ms; /* that simulating it takes */
};

static int number_in(const json_t *json, const char *key)
{
    return (int)json_integer_value(json_object_get(json, key));
}

/* Replaces `slowest` with each plain turn of a recording that is slower. */
static void find_slowest(struct plain_turn *slowest, const char *recording)
{
    struct figures times = stopwatch_turns(recording);
    char *text = test_read(recording, NULL), armed[MAX_SEATS][KEY_SIZE] = {"shell", "shell"};
    int before = 0;

    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        json_t *json = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        const char *weapon = json_string_value(json_object_get(json, "weapon"));
        int seat = number_in(json_object_get(json, "note"), "slot");

        if (weapon) {
            if (times.values[before] > slowest->ms && strcmp(weapon, armed[seat]) == 0 &&
                !number_in(json, "drive") && !json_object_get(json, "jumps") &&
                !json_object_get(json, "skill"))
                *slowest = (struct plain_turn){recording,
                                               before,
                                               seat,
                                               number_in(json, "angle"),
                                               number_in(json, "power"),
                                               times.values[before]};
            text_format(armed[seat], sizeof armed[seat], "%s", weapon);
            before++;
        }
        json_decref(json);
    }
    figures_free(&times);
    free(text);
}

/* Gives the time by the clock, since the journal is synced before the shell leaves. */
static double fire_again(const void *context)
{
    const struct plain_turn *turn = context;
    char aim[32];

    write_unfinished("saved.ndr", turn->recording, turn->seat, turn->before);
    use_new_cache();

    struct pty *pty = start_to_field(ARGS("resume", "saved.ndr"));
    text_format(aim, sizeof aim, ":%d.%d %d", turn->angle / 10, turn->angle % 10, turn->power);
    pty_type(pty, aim);
    pty_sync(pty);

    int64_t pressed = clock_ns();
    press_for_frame(pty, "Enter");

    double ms = (double)(clock_ns() - pressed) / 1e6;
    dismiss(pty);
    return ms;
}

static const char *const slow_maps[] = {"caldera@1", "opencast@1", "millrace@1", "oilfield@1"};

START_TEST(the_shell_leaves)
{
    glob_t files = record("duels", "--matches", "6", "--no-shop", "--map", slow_maps[_i], "ai:easy",
                          "ai:normal");
    struct plain_turn slowest = {0};
    char name[64];

    for (size_t i = 0; i < files.gl_pathc; i++)
        find_slowest(&slowest, files.gl_pathv[i]);
    text_format(name, sizeof name, "the shell leaves, in a turn of %.0f ms on %s", slowest.ms,
                slow_maps[_i]);
    stopwatch_row(name, "20 ms", fire_again, &slowest);
    globfree(&files);
}
END_TEST

static bool shows_run(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_shows(pty, "Hope") && pty_traffic(pty).frames > 0;
}

static struct pty *set_out(void)
{
    struct pty *pty = pty_run("expedition", "--seed", bench_seed(), "--class", "scout");

    pty_wait_until(pty, shows_run, NULL, "the choice of a region");
    return pty;
}

static double open_run(const void *unused)
{
    struct pty *pty = set_out();
    double ms = stopwatch_used_by(pty_pid(pty));

    (void)unused;
    dismiss(pty);
    return ms;
}

static double reach_first_battle(const void *unused)
{
    struct pty *pty = set_out();
    double before = stopwatch_used_by(pty_pid(pty));

    (void)unused;
    pty_pass(GUARD_MS);
    pty_press(pty, "Enter");
    pty_wait(pty, "look ahead");
    pty_pass(GUARD_MS);
    pty_press(pty, "Enter");
    pty_wait(pty, "Space fire");

    double ms = stopwatch_used_by(pty_pid(pty)) - before;
    dismiss(pty);
    return ms;
}

static double resume_run(const void *recording)
{
    write_unfinished("saved.ndr", recording, 0, INT_MAX);
    return open_field(ARGS("resume", "saved.ndr"));
}

static double resume_run_afresh(const void *recording)
{
    use_new_cache();

    double ms = resume_run(recording);
    unsetenv("XDG_CACHE_HOME");
    return ms;
}

static double drive(const void *recording)
{
    write_unfinished("saved.ndr", recording, 0, INT_MAX);

    struct pty *pty = start_to_field(ARGS("resume", "saved.ndr"));
    pty_sync(pty);

    double before = stopwatch_used_by(pty_pid(pty));
    for (int i = 0; i < DRIVES; i++)
        press_for_frame(pty, i < DRIVES / 2 ? "]" : "[");

    double ms = stopwatch_used_by(pty_pid(pty)) - before;
    dismiss(pty);
    return ms / DRIVES;
}

START_TEST(an_expedition)
{
    glob_t files = record("run", "--expedition", "--matches", "1", "ai:5");
    const char *recording = files.gl_pathv[0];
    char name[64];

    stopwatch_row("expedition, to its first choice", "", open_run, NULL);
    stopwatch_row("  from there, by the route, to a battle", "", reach_first_battle, NULL);
    text_format(name, sizeof name, "  resume of a run of %d turns, never opened",
                write_unfinished("long.ndr", recording, 0, INT_MAX));
    stopwatch_row(name, "", resume_run_afresh, recording);
    stopwatch_row("  resume of it, opened before", "", resume_run, recording);
    stopwatch_row("  replay of it, opened before", "", open_field, ARGS("replay", "long.ndr"));
    stopwatch_row("  a step of a drive there, with its forecast", "", drive, recording);
    globfree(&files);
}
END_TEST

/* A daily puzzle is made by several processes, which the time of one that has ended includes. */
static double open_daily(const void *name)
{
    double before = stopwatch_used_by_children();

    dismiss(start_to_field(ARGS("puzzle", name)));
    return stopwatch_used_by_children() - before;
}

START_TEST(daily_puzzles)
{
    const time_t first =
        1600000000 + (time_t)(strtoul(bench_seed(), NULL, 10) % 2000) * DAY_SECONDS;
    struct figures times = {0};
    char name[KEY_SIZE];

    stopwatch_use(BUILD_OURS);
    for (int i = 0; i < DAYS; i++) {
        daily_puzzle_name(name, calendar_utc_day(first + (time_t)i * DAY_SECONDS));
        figures_add(&times, open_daily(name));
    }
    print_time("a daily puzzle, never opened, median of 9 days", "",
               figures_percentile(&times, 50));
    print_time("  the slowest of them", "", figures_percentile(&times, 100));
    stopwatch_row("  opened before", "", open_daily, name);
    figures_free(&times);
}
END_TEST

/* Writes `count` files into a folder of the pack, going round the built-in ones of a `kind`. */
static void copy_builtins(const char *folder, const char *kind, int count)
{
    struct error error;
    char path[PATH_SIZE];

    for (int i = 0, next = 0; i < count; i++, next++) {
        next = builtin_at(kind, next) ? next : 0;

        char *text = builtin_text(builtin_at(kind, next));
        text_format(path, sizeof path, "large/%s/%s%d.json", folder, kind, i);
        ck_assert(file_make_parents(path, &error));
        test_write(path, text);
        free(text);
    }
}

START_TEST(the_largest_pack)
{
    copy_builtins("rules", "rules", 20);
    copy_builtins("ai", "ai", 20);
    copy_builtins("maps", "maps", 20);
    copy_builtins("maps", "puzzles", 40);
    stopwatch_use(BUILD_OURS);
    print_time("pack of 100 files, 40 of them puzzles", "",
               stopwatch_run("pack", "large", "-o", "large.pack"));
    print_time("  check of it", "", stopwatch_run("check", "large.pack"));
    print_time("  install of it", "", stopwatch_run("install", "large.pack"));
    stopwatch_row("  puzzle --list, with it installed", "", run_command, ARGS("puzzle", "--list"));
}
END_TEST

void add_tests(TCase *tests)
{
    errands_begin(tests);
    stopwatch_drop_baseline();
    tcase_add_loop_test(tests, the_shell_leaves, 0, COUNT_OF(slow_maps));
    tcase_add_test(tests, an_expedition);
    tcase_add_test(tests, daily_puzzles);
    tcase_add_test(tests, the_largest_pack);
}
