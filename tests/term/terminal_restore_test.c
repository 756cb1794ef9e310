/* The game works on any terminal, and leaves it as it was found. */
#include "base/arith.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static const struct pty_options kitty = {.kitty = true};

static const char *const odd_terminals[] = {"xterm-ghostty", "wezterm", "no/such %s thing",
                                            "vt100",         "linux",   "screen"};

START_TEST(it_plays_on_any_terminal_known_or_not)
{
    struct pty *pty = duel_start(&(struct pty_options){.term = odd_terminals[_i]});

    pty_type(pty, ":45\r\033[D");
    pty_wait(pty, "45.5");
    pty_press(pty, "Enter");
    duel_wait_shots(pty, 1);
    pty_quit(pty);
}
END_TEST

static void expect_one_line(const char *text, const char *part)
{
    assert_contains(text, part);
    ck_assert_ptr_eq(strchr(text, '\n'), text + strlen(text) - 1);
    ck_assert_ptr_null(strchr(text, '\033'));
    ck_assert_int_ne(access(DUEL_FILE, F_OK), 0);
}

START_TEST(no_usable_terminal_is_one_clear_line)
{
    static const char *const cases[][2] = {{"", "TERM is not set"}, {"dumb", "TERM is 'dumb'"}};
    struct process process = test_run(DUEL, "Ana", "Bo");

    ck_assert_int_eq(process.status, 1);
    expect_one_line(process.err, "needs a terminal");
    test_process_free(&process);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty =
            pty_run_with(&(struct pty_options){.term = cases[i][0]}, DUEL, "Ana", "Bo");

        ck_assert_int_eq(pty_wait_exit(pty), 1);
        expect_one_line(pty_output(pty), cases[i][1]);
        pty_free(pty);
    }
}
END_TEST

/* How to get to each screen, and something that it shows. */
static const struct {
    const char *argv[14], *keys, *text;
} screens[] = {
    {{DUEL, "Ana", "Bo"}, "", "POWER"},
    {{DUEL, "Ana", "Bo"}, "Enter |", "Round 1"},
    {{DUEL, "Ana", "Bo"}, "?", "mirror the angle"},
    {{DUEL, "Ana", "Bo"}, "? Tab Enter", "Reduced motion"},
    {{DUEL, "Ana", "Bo"}, "? Tab Enter End Enter Enter", "Add a key"},
    {{DUEL, "Ana", "Bo"}, ": 4", "Angle and power"},
    {{DUEL, "Ana", "Bo"}, "Esc", "Leave"},
    {{DUEL, "Ana", "Bo"}, "#", "Bo"},
    {{DUEL, "Ana", "Bo"}, "\"", "Round 1"},
    {{DUEL, "Ana", "Bo"}, "@", "Round 1"},
    {{"play", "--rules", "standard", "Ana", "Bo"}, "", "Done"},
    {{NULL}, "", "Quick match"},
};

START_TEST(a_storm_of_resizes_does_no_harm)
{
    struct pty *pty = pty_start(&(struct pty_options){0}, screens[_i].argv);
    uint32_t state = (uint32_t)_i;

    pty_wait(pty, "help");
    pty_press(pty, screens[_i].keys);
    pty_wait(pty, screens[_i].text);
    for (int i = 0; i < 200; i++) {
        bool tiny = test_random(&state, 3) == 0;

        pty_resize(pty, 1 + test_random(&state, tiny ? 4 : 160),
                   1 + test_random(&state, tiny ? 4 : 50));
        pty_pass(i % 4);
    }
    pty_resize(pty, 1, 1);
    pty_sync(pty);
    pty_resize(pty, 60, 20);
    pty_wait(pty, "Needs 80x24");
    pty_resize(pty, 80, 24);
    pty_wait(pty, screens[_i].text);
    pty_quit(pty);
}
END_TEST

START_TEST(too_small_fires_nothing)
{
    struct pty *pty = duel_start(&kitty);

    pty_type(pty, "\033[32u");
    pty_sync(pty);
    pty_resize(pty, 79, 24);
    pty_wait(pty, "too small: 79x24");
    pty_type(pty, "\033[32;1:3u\r  ");
    pty_sync(pty);
    pty_resize(pty, 80, 24);
    pty_wait(pty, "POWER");
    duel_expect_shots(pty, 0);
    pty_quit(pty);
}
END_TEST

static const int endings[] = {0, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT};

START_TEST(every_ending_leaves_the_terminal_as_it_was)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});

    struct pty *pty = duel_start(&kitty);
    pty_sync(pty);
    ck_assert_pstr_ne(pty_left_behind(pty), NULL);
    if (endings[_i])
        kill(pty_pid(pty), endings[_i]);
    else
        pty_type(pty, "\r\033[99;5u\033[99;5:3u");

    /* A sanitizer has its own exit status for a crash. */
    int status = pty_wait_exit(pty);
    if (endings[_i] != SIGSEGV)
        ck_assert_int_eq(status, endings[_i] ? 128 + endings[_i] : 0);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    pty_free(pty);
}
END_TEST

START_TEST(it_suspends_cleanly_and_comes_back)
{
    struct pty *pty = duel_start(&kitty);

    if (_i == 0)
        pty_press(pty, "Ctrl-Z");
    else
        kill(pty_pid(pty), SIGTSTP);
    pty_wait_stopped(pty);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    ck_assert(!pty_shows(pty, "POWER"));
    pty_resize(pty, 100, 30);
    kill(pty_pid(pty), SIGCONT);
    pty_wait(pty, "POWER");

    int x, y;
    ck_assert(pty_find(pty, "ANGLE", &x, &y) && y == 28);
    pty_type(pty, ":77\r");
    pty_wait(pty, "77.0°");
    pty_press(pty, "Ctrl-C");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    pty_free(pty);
}
END_TEST

START_TEST(ctrl_l_draws_everything_again)
{
    struct pty *pty = duel_start(NULL);

    pty_sync(pty);

    size_t before = pty_traffic(pty).written;
    pty_sync(pty);
    assert_contains(pty_output(pty) + before, "ANGLE");
    assert_contains(pty_text(pty), "Round 1");
    pty_quit(pty);
}
END_TEST

/* It is sent no SIGHUP, so it has to notice for itself. */
START_TEST(it_ends_when_the_terminal_goes_away)
{
    static const char *const keys[] = {"", "Enter", "?"};
    struct pty *pty = duel_start(NULL);

    pty_press(pty, keys[_i]);
    pty_sync(pty);
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait_exit(pty), 128 + SIGHUP);
    pty_free(pty);
}
END_TEST

START_TEST(a_terminal_that_answers_nothing_is_asked_little)
{
    struct pty *pty = duel_start(&(struct pty_options){.mute = true});

    pty_type(pty, ":20 1400\r");
    pty_wait(pty, "Bo's turn");
    ck_assert_int_le(pty_traffic(pty).frames, 2);
    pty_quit(pty);
}
END_TEST

START_TEST(over_a_slow_link_no_answer_is_left_for_the_shell)
{
    struct pty *pty = duel_start(&(struct pty_options){.rate = 16000});

    pty_press(pty, "Enter");
    duel_wait_shots(pty, 1);
    pty_press(pty, "|");
    pty_wait_gone(pty, "tilt");
    pty_press(pty, "Ctrl-C");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    pty_free(pty);
}
END_TEST

START_TEST(noise_on_the_keyboard_does_not_crash_it)
{
    struct pty *pty = duel_start(NULL);
    uint32_t state = 3;
    char noise[20000] = "";

    pty_press(pty, ":");
    for (size_t i = 0; i < sizeof noise - 1; i++) {
        int byte = ' ' + test_random(&state, 256 - ' ');

        noise[i] = (char)(i % 7 == 0 ? '\033' : i % 14 == 1 ? '[' : i % 7 == 1 ? 'O' : byte);
    }
    pty_type(pty, noise);
    pty_type(pty, "\030\030\030\030\030\030");
    pty_sync(pty);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_plays_on_any_terminal_known_or_not, 0, COUNT_OF(odd_terminals));
    tcase_add_test(tests, no_usable_terminal_is_one_clear_line);
    tcase_add_loop_test(tests, a_storm_of_resizes_does_no_harm, 0, COUNT_OF(screens));
    tcase_add_test(tests, too_small_fires_nothing);
    tcase_add_loop_test(tests, every_ending_leaves_the_terminal_as_it_was, 0, COUNT_OF(endings));
    tcase_add_loop_test(tests, it_suspends_cleanly_and_comes_back, 0, 2);
    tcase_add_test(tests, ctrl_l_draws_everything_again);
    tcase_add_loop_test(tests, it_ends_when_the_terminal_goes_away, 0, 3);
    tcase_add_test(tests, a_terminal_that_answers_nothing_is_asked_little);
    tcase_add_test(tests, over_a_slow_link_no_answer_is_left_for_the_shell);
    tcase_add_test(tests, noise_on_the_keyboard_does_not_crash_it);
}
