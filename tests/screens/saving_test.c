/* Whatever was shown is on the disk, or the player is told. */
#include "base/text.h"
#include "library/store.h"
#include "os/file.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void fire(struct pty *pty, const char *next)
{
    pty_type(pty, ":90 1500\r");
    pty_wait(pty, next);
}

static int turns_in(const char *path)
{
    struct game *game = must_load(path);
    int turns = game->match.turn;

    game_free(game);
    return turns;
}

START_TEST(a_purchase_outlasts_the_program_and_one_that_was_undone_does_not)
{
    struct pty *pty =
        pty_run("play", "--rules", "standard", "--seed", "1", "--record", DUEL_FILE, "Ana", "Bo");

    pty_wait(pty, "Shop, before round 1");
    pty_press(pty, "Enter Backspace");
    pty_wait(pty, "Put back");
    pty_press(pty, "Enter");
    pty_wait(pty, "Bought");
    if (_i) {
        kill(pty_pid(pty), SIGKILL);
        pty_wait_exit(pty);
        pty_free(pty);
    } else {
        pty_quit(pty);
    }

    struct game *game = must_load(DUEL_FILE);
    ck_assert_uint_eq(game->record_count, 1);
    ck_assert(game->records[0].kind == &buy_record && game->took_effect && game_awaits(game, 0));
    game_free(game);
}
END_TEST

START_TEST(a_shot_that_was_seen_to_leave_outlasts_the_program)
{
    struct pty *pty = duel_start(NULL);

    fire(pty, "Ana fires");
    kill(pty_pid(pty), _i ? SIGKILL : SIGTERM);
    pty_wait_exit(pty);
    pty_free(pty);
    ck_assert_int_eq(turns_in(DUEL_FILE), 1);
}
END_TEST

START_TEST(a_pending_shot_is_on_the_disk_until_the_played_one_takes_its_place)
{
    struct error error, notice;
    struct record shot = {.kind = &shot_record, .command = {.angle = 60, .power = 500}};

    sample_write("m.ndr", SAMPLE_FIRST_SHOT_LINE - 1);

    struct game *game = store_resume("m.ndr", &notice, &error);
    store_pending(game, &shot, 1);
    ck_assert_int_eq(turns_in("m.ndr"), 1);
    ck_assert(game_apply(game, &shot, &error));
    game_free(game);

    char *text = test_read("m.ndr", NULL);
    ck_assert_int_eq(turns_in("m.ndr"), 1);
    assert_contains(text, "\"checksum\"");
    free(text);
}
END_TEST

enum { RENAMED_OVER, REMOVED, CUT_SHORT, CHANGES };

START_TEST(a_file_that_another_program_replaces_gets_every_shot)
{
    struct pty *pty = duel_start(NULL);
    char *early = test_read(DUEL_FILE, NULL);

    fire(pty, "Bo's turn");
    test_write(_i == CUT_SHORT ? DUEL_FILE : "copy", early);
    if (_i != CUT_SHORT)
        ck_assert_int_eq(_i == REMOVED ? unlink(DUEL_FILE) : rename("copy", DUEL_FILE), 0);
    fire(pty, "Ana's turn");
    pty_quit(pty);
    ck_assert_int_eq(turns_in(DUEL_FILE), 2);
    free(early);
}
END_TEST

START_TEST(another_match_in_its_place_is_left_alone)
{
    struct pty *pty = duel_start(NULL);

    sample_write("other", SAMPLE_LINES);
    ck_assert_int_eq(rename("other", DUEL_FILE), 0);
    fire(pty, "Another program changed");
    pty_quit(pty);

    char *path = latest_replay(true);
    ck_assert_int_eq(turns_in(path), 1);
    ck_assert_int_eq(turns_in(DUEL_FILE), SAMPLE_TURNS);
    free(path);
}
END_TEST

/* Only Linux can change the limits of another process. */
#ifdef __linux__
enum { DISK_CASES = 2 };
#else
enum { DISK_CASES = 1 };
#endif

START_TEST(leaving_tries_a_full_disk_again_and_says_if_that_fails)
{
    struct rlimit usual, full;
    struct stat info;

    pty_quit(duel_start(NULL));
    ck_assert(stat(DUEL_FILE, &info) == 0 && getrlimit(RLIMIT_FSIZE, &usual) == 0);
    full = (struct rlimit){(rlim_t)info.st_size, usual.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);

    struct pty *pty = pty_run("resume", DUEL_FILE);
    setrlimit(RLIMIT_FSIZE, &usual);
    pty_wait(pty, "Ana's turn");
    fire(pty, "no longer being saved");
#ifdef __linux__
    if (_i)
        ck_assert_int_eq(prlimit(pty_pid(pty), RLIMIT_FSIZE, &usual, NULL), 0);
#endif
    pty_press(pty, "Ctrl-C");
    pty_wait_exit(pty);
    assert_contains(pty_output(pty), _i ? "The match is saved" : "could not be saved");
    ck_assert_int_eq(turns_in(DUEL_FILE), _i);
    pty_free(pty);
}
END_TEST

START_TEST(a_shot_by_a_stand_in_is_logged_as_the_computers)
{
    sample_write("m.ndr", SAMPLE_FIRST_SHOT_LINE - 1);
    for (int slot = 0; slot < 3; slot++) {
        char line[64];

        text_format(line, sizeof line, "{\"t\":\"seat\",\"slot\":%d,\"ai\":\"normal\"}\n", slot);
        file_append("m.ndr", line);
    }

    struct pty *pty = pty_run("resume", "m.ndr");
    pty_wait(pty, "The computer fires");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_purchase_outlasts_the_program_and_one_that_was_undone_does_not, 0,
                        2);
    tcase_add_loop_test(tests, a_shot_that_was_seen_to_leave_outlasts_the_program, 0, 2);
    tcase_add_test(tests, a_pending_shot_is_on_the_disk_until_the_played_one_takes_its_place);
    tcase_add_loop_test(tests, a_file_that_another_program_replaces_gets_every_shot, 0, CHANGES);
    tcase_add_test(tests, another_match_in_its_place_is_left_alone);
    tcase_add_loop_test(tests, leaving_tries_a_full_disk_again_and_says_if_that_fails, 0,
                        DISK_CASES);
    tcase_add_test(tests, a_shot_by_a_stand_in_is_logged_as_the_computers);
}
