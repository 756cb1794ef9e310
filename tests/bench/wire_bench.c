/* What the game costs a terminal and a link, measured through a pty in real time. */
#include "base/arith.h"
#include "base/text.h"
#include "os/clock.h"
#include "support/figures.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/images.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MATCH "play", "--rules", "standard", "--seed", "1", "--no-shop"

enum { STARTS = 9, KEYS = 100, TURNS = 10, SLOW_RATE = 128000 / 8, QUIET_AFTER_MS = 30000 };

static void report(const char *measure, double value, double target, const char *unit)
{
    printf("%-52s %8.2f %-4s (target %g)%s\n", measure, value, unit, target,
           value < 0        ? " not known here"
           : value > target ? " MISSED"
                            : "");
    fflush(stdout);
}

static void report_percentile(const char *measure, struct figures *figures, int percent,
                              double target, const char *unit)
{
    report(measure, figures_percentile(figures, percent), target, unit);
    figures_free(figures);
}

static double ms_since(int64_t ns)
{
    return (double)(clock_ns() - ns) / 1e6;
}

/* The number after a label in one of Linux's files about a process, or -1. */
static double ask_kernel(const struct pty *pty, const char *file, const char *label)
{
    char path[64], text[8192] = "";

    text_format(path, sizeof path, "/proc/%ld/%s", (long)pty_pid(pty), file);

    FILE *stream = fopen(path, "r");
    if (!stream)
        return -1;

    const char *found = fread(text, 1, sizeof text - 1, stream) ? strstr(text, label) : NULL;
    fclose(stream);
    return found ? strtod(found + strlen(label), NULL) : -1;
}

static void measure_start(const char *measure, const char *text, const char *const argv[])
{
    struct figures times = {0};

    for (int i = 0; i < STARTS; i++) {
        int64_t began = clock_ns();
        struct pty *pty = pty_start(&(struct pty_options){0}, argv);

        pty_wait(pty, text);
        figures_add(&times, ms_since(began));
        pty_quit(pty);
    }
    report_percentile(measure, &times, 50, 50, "ms");
}

static void measure_keys(void)
{
    struct pty *pty = pty_run(MATCH, "Ana", "Bo");
    struct figures times = {0};

    pty_wait(pty, "ANGLE");
    pty_type(pty, ":50\r");
    for (int i = 0; i < KEYS; i++) {
        pty_pass(20);

        int64_t began = clock_ns();
        pty_type(pty, i % 2 ? "\033[C" : "\033[D");
        pty_wait(pty, i % 2 ? "ANGLE 50.0" : "ANGLE 50.5");
        figures_add(&times, ms_since(began));
    }
    report_percentile("key to updated screen, median", &times, 50, 5, "ms");
    pty_quit(pty);
}

static void watch_turn(struct pty *pty, int turn)
{
    char next[32];

    text_format(next, sizeof next, "Turn %d", turn + 2);
    pty_wait(pty, next);
}

/* Turns the barrel, charges for over a second, and watches to the end. */
static void play_turn(struct pty *pty, int turn)
{
    for (int i = 0; i < 8; i++) {
        pty_press(pty, turn % 4 < 2 ? "Left" : "Right");
        pty_pass(120);
    }
    pty_type(pty, "\033[32u");
    pty_pass(1100 + turn * 370 % 700);
    pty_type(pty, "\033[32;1:3u");
    watch_turn(pty, turn);
}

static void measure_turns(const char *measure, const char *colours, const char *map, double target)
{
    struct figures sizes = {0};

    setenv("COLORTERM", colours, 1);
    struct pty *pty =
        map ? pty_run_with(&(struct pty_options){.kitty = true}, MATCH, "--map", map, "Ana", "Bo",
                           "Cy")
            : pty_run_with(&(struct pty_options){.kitty = true}, MATCH, "Ana", "Bo", "Cy");

    pty_wait(pty, "ANGLE");
    for (int turn = 0; turn < TURNS; turn++) {
        size_t before = pty_traffic(pty).written;

        play_turn(pty, turn);
        figures_add(&sizes, (double)(pty_traffic(pty).written - before) / 1000);
    }
    report_percentile(measure, &sizes, 50, target, "KB");
    if (map && *colours)
        report("resident memory, at its peak", ask_kernel(pty, "status", "VmHWM:") / 1000, 20,
               "MB");
    pty_quit(pty);
}

/*
 * Reports the time for each frame since the process had run for `began` ns and drawn `frames`. All
 * the processor's time counts: the simulation, the drawing, curses and the kernel.
 */
static void report_frames(const char *measure, const struct pty *pty, double began, int frames,
                          double target)
{
    double spent = (ask_kernel(pty, "schedstat", "") - began) / 1e6;

    report(measure, began < 0 ? -1 : spent / (pty_traffic(pty).frames - frames), target, "ms");
}

static void measure_frames(void)
{
    struct pty_options options = {.width = 200, .height = 55, .kitty = true};
    struct pty *pty = pty_run_with(&options, MATCH, "Ana", "Bo", "Cy");

    pty_wait(pty, "ANGLE");

    double began = ask_kernel(pty, "schedstat", "");
    int frames = pty_traffic(pty).frames;
    for (int turn = 0; turn < 3; turn++)
        play_turn(pty, turn);
    report_frames("making a frame at 200x55, mean", pty, began, frames, 3);
    pty_quit(pty);
}

static void measure_pixels(const char *measure, struct pty *pty,
                           void (*pass_turn)(struct pty *pty, int turn))
{
    struct figures sizes = {0};

    pty_wait(pty, "ANGLE");
    pty_pass(1000);

    double began = ask_kernel(pty, "schedstat", "");
    int frames = pty_traffic(pty).frames;
    for (int turn = 0; turn < TURNS; turn++) {
        size_t before = pty_traffic(pty).written;

        pass_turn(pty, turn);
        figures_add(&sizes, (double)(pty_traffic(pty).written - before) / 1000);
    }
    report_percentile(measure, &sizes, 50, 400, "KB");
    report_frames("making a frame in pixels, mean", pty, began, frames, 8);
    report("pixels that the terminal holds, at the peak",
           (double)pty_images(pty)->most_memory / 1e6, 20, "MB");
    pty_quit(pty);
}

static void measure_waiting(void)
{
    enum { SETTLE_MS = 5000, SAMPLE_MS = 10000 };
    struct pty *ptys[] = {pty_run_with(&(struct pty_options){.kitty = true}, MATCH, "Ana", "Bo"),
                          pty_run(NULL)};
    double output = 0, wakes = 0;

    pty_wait(ptys[0], "ANGLE");
    for (int turn = 0; turn < 2 || pty_shows(ptys[0], "····│····"); turn++)
        play_turn(ptys[0], turn);
    pty_pass(SETTLE_MS);

    size_t before = pty_traffic(ptys[0]).written;
    pty_pass(SAMPLE_MS);
    report("waiting for a key, while dust drifts",
           (double)(pty_traffic(ptys[0]).written - before) / SAMPLE_MS, 1, "KB/s");
    pty_pass(QUIET_AFTER_MS - SETTLE_MS - SAMPLE_MS);
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i < COUNT_OF(ptys); i++) {
            output += sign * (double)pty_traffic(ptys[i]).written;
            wakes += sign * ask_kernel(ptys[i], "status", "voluntary_ctxt_switches:");
        }
        pty_pass(sign < 0 ? SAMPLE_MS : 0);
    }
    report("after 30 s, in a match and on the title: output", output, 0, "B");
    report("after 30 s, in a match and on the title: wake-ups",
           ask_kernel(ptys[0], "status", "Pid:") < 0 ? -1 : wakes, 0, "");

    int64_t began = clock_ns();
    pty_hang_up(ptys[0]);
    pty_wait_exit(ptys[0]);
    report("terminal gone to process gone", ms_since(began), 1000, "ms");
    pty_free(ptys[0]);
    pty_quit(ptys[1]);
}

static void report_lag(const char *measure, const struct pty *pty, int milliseconds)
{
    struct figures lags = {0};

    for (int64_t end = clock_ms() + milliseconds; clock_ms() < end; pty_pass(2)) {
        struct pty_traffic traffic = pty_traffic(pty);

        figures_add(&lags, (double)(traffic.written - traffic.shown) * 1000 / SLOW_RATE);
    }
    report_percentile(measure, &lags, 100, 300, "ms");
}

/* The shot is typed after `keys`. With a map, the weapon is the first and not a nuke. */
static void measure_lag(const char *measure, const char *map, const char *keys, const char *shot)
{
    enum { WATCH_MS = 12000 };
    const struct pty_options slow = {.rate = SLOW_RATE};
    struct pty *pty = map ? pty_run_with(&slow, "puzzle", map)
                          : pty_run_with(&slow, "range", "--rules", "arsenal", "--seed", "1");

    pty_wait(pty, "ANGLE");
    if (!map) {
        pty_press(pty, "*");
        pty_click_on(pty, "Nuke");
    }
    pty_press(pty, keys);
    pty_pass(2000);
    pty_type(pty, shot);
    report_lag(measure, pty, WATCH_MS);
    pty_quit(pty);
}

START_TEST(measure_all)
{
    measure_start("start to first frame of a match, median", "ANGLE",
                  (const char *const[]){MATCH, "Ana", "Bo", NULL});
    measure_start("start to first frame of the title, median", "Quick match",
                  (const char *const[]){NULL});
    measure_keys();
    measure_turns("a turn in 256 colours, median", "", NULL, 30);
    measure_turns("the same on lakes", "", "lakes", 45);
    measure_turns("a turn in 24-bit colour, median", "truecolor", NULL, 45);
    measure_turns("the same on lakes", "truecolor", "lakes", 67.5);
    measure_frames(); /* from here on in 24-bit colour */
    measure_waiting();
    measure_lag("lag at 128 kbit/s through a nuke, worst", NULL, "", ":70 450\r");
    measure_lag("the same with the scope on the whole screen", NULL, "|", ":70 450\r");
    measure_lag("the same through a flood", "dam", "", ":30 850\r");
}
END_TEST

static const char *const landscapes[] = {"opencast", "millrace", "galleries", "oilfield"};

static struct pty *watch_rivals(struct pty_options options, const char *landscape)
{
    return pty_run_with(&options, "play", "--map", landscape, "--seed", "1", "--no-shop", "ai:3",
                        "ai:3", "ai:3");
}

static void measure_rivals(const char *measure, struct pty *pty, double target)
{
    struct figures sizes = {0};

    pty_wait(pty, "ANGLE");
    for (int turn = 0; turn < TURNS; turn++) {
        size_t before = pty_traffic(pty).written;

        watch_turn(pty, turn);
        figures_add(&sizes, (double)(pty_traffic(pty).written - before) / 1000);
    }
    report_percentile(measure, &sizes, 50, target, "KB");
    report("resident memory, at its peak", ask_kernel(pty, "status", "VmHWM:") / 1000, 20, "MB");
    pty_quit(pty);
}

/* The frames are those of a replay, so that no rival's thinking is counted among them. */
static void measure_rivals_frames(void)
{
    struct pty_options options = {.width = 200, .height = 55, .kitty = true};
    char *path = latest_replay(false);
    struct pty *pty = pty_run_with(&options, "replay", path);

    pty_wait(pty, "ANGLE");

    double began = ask_kernel(pty, "schedstat", "");
    int frames = pty_traffic(pty).frames;
    watch_turn(pty, TURNS / 2);
    report_frames("making a frame at 200x55, mean", pty, began, frames, 3);
    pty_quit(pty);
    free(path);
}

static void measure_rivals_lag(struct pty *pty)
{
    enum { WATCH_MS = 30000 };

    pty_wait(pty, "ANGLE");
    pty_pass(2000);
    report_lag("lag at 128 kbit/s, worst", pty, WATCH_MS);
    pty_quit(pty);
}

/* Each key that is timed follows one that has started a dry run in look mode. */
START_TEST(measure_keys_in_a_dry_run)
{
    struct pty *pty = pty_run("play", "--map", landscapes[_i], "--seed", "1", "--no-shop",
                              "--classes", "scout,scout", "Ana", "Bo");
    struct figures times = {0};

    pty_wait(pty, "ANGLE");
    pty_press(pty, "x");
    for (int i = 0; i < KEYS / 4; i++) {
        pty_press(pty, "]");
        pty_wait(pty, " m² of ");

        int64_t began = clock_ns();
        pty_type(pty, "x");
        pty_wait(pty, "POWER");
        figures_add(&times, ms_since(began));
        pty_press(pty, "x");
        pty_wait(pty, "'s tank");
        for (int skipped = 0; skipped < i % 8; skipped++)
            pty_press(pty, "]");
    }
    report_percentile("key to updated screen in a dry run, median", &times, 50, 5, "ms");
    pty_quit(pty);
}
END_TEST

/* LANDSCAPE in the environment keeps it to one. */
START_TEST(measure_landscapes)
{
    const struct pty_options options = {.kitty = true};
    const char *only = getenv("LANDSCAPE");

    if (only && strcmp(only, landscapes[_i]) != 0)
        return;
    printf("%s\n", landscapes[_i]);
    measure_rivals("a turn of rivals in 256 colours, median", watch_rivals(options, landscapes[_i]),
                   45);
    setenv("COLORTERM", "truecolor", 1);
    measure_rivals("the same in 24-bit colour", watch_rivals(options, landscapes[_i]), 67.5);
    measure_rivals_frames();
    measure_rivals_lag(watch_rivals((struct pty_options){.rate = SLOW_RATE}, landscapes[_i]));
    duel_settings("glyphs = pixels\n");
    measure_pixels(
        "a turn of rivals in pixels, median",
        watch_rivals((struct pty_options){.kitty = true, .graphics = true}, landscapes[_i]),
        watch_turn);
}
END_TEST

START_TEST(measure_in_pixels)
{
    struct pty_options options = {.kitty = true, .graphics = true};

    setenv("COLORTERM", "truecolor", 1);
    duel_settings("glyphs = pixels\n");
    measure_pixels("a turn in pixels, median", pty_run_with(&options, MATCH, "Ana", "Bo", "Cy"),
                   play_turn);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, measure_all);
    tcase_add_test(tests, measure_in_pixels);
    tcase_add_loop_test(tests, measure_keys_in_a_dry_run, 0, COUNT_OF(landscapes));
    tcase_add_loop_test(tests, measure_landscapes, 0, COUNT_OF(landscapes));
}
