/* The program of `make static`, in a root with no library, terminfo, locale or user. */
#include "base/arith.h"
#include "support/room/real_room.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Makes the test's directory that root, and has the tests start the program inside it. */
static void make_root(void)
{
    ck_assert_int_eq(system("cp \"$NEODEOL_BINARY\" neodeol"), 0); /* NOLINT(cert-env33-c) */
    ck_assert_int_eq(mkdir("tmp", 0755), 0);
    ck_assert_int_eq(mkdir("dev", 0755), 0);
    test_write("dev/null", ""); /* every system has this, and a plain file serves for it */
    test_write("enter", "#!/bin/sh\n"
                        "exec env -i TERM=\"$TERM\" LANG=\"$LANG\" USER=\"$USER\" HOME=\"/$USER\" "
                        "\"$(command -v chroot)\" . /neodeol \"$@\"\n");
    ck_assert_int_eq(chmod("enter", 0755), 0);
    setenv("NEODEOL_BINARY", real_room_path("enter"), 1);
    setenv("NEODEOL_ROOMS", real_room_path("tmp"), 1);
    real_room_use_home("Ana");
}

static const char *const types[] = {"xterm-256color", "tmux-256color", "screen", "unheard-of"};

START_TEST(a_match_is_played_in_korean)
{
    int x, y;

    setenv("LANG", "ko_KR.UTF-8", 1);

    struct pty *pty = pty_run_with(&(struct pty_options){.term = types[_i]}, "play", "--rules",
                                   "standard", "--seed", "1", "--no-shop", "지민", "ai:idle");
    pty_wait(pty, "Space 발사");
    pty_sync(pty);
    ck_assert(pty_find(pty, "지민", &x, &y));
    ck_assert_uint_eq(pty_cell(pty, x + 2, y).code, L'민');
    pty_press(pty, "Enter");
    pty_wait(pty, "지민이 ");
    pty_quit(pty);
}
END_TEST

START_TEST(a_key_that_only_terminfo_describes_is_understood)
{
    struct pty *pty = pty_run_with(&(struct pty_options){.term = "linux"}, NULL);

    pty_wait(pty, "Quick match");
    pty_type(pty, "\033[[A"); /* F1 on the console of Linux */
    pty_wait(pty, "Ctrl-L");
    pty_quit(pty);
}
END_TEST

START_TEST(two_friends_play_a_match_in_a_room)
{
    struct pty *ana = pty_run("host", BRIEF);

    pty_wait(ana, "waiting for a friend");
    real_room_use_home("Bo");

    struct pty *bo = pty_run("join", real_room_find().code);
    real_room_miss(ana);
    real_room_resign(bo);
    pty_wait(ana, "Final standings");
    pty_wait(bo, "Final standings");
    pty_quit(ana);
    pty_quit(bo);
    free(real_room_replay(2));
}
END_TEST

START_TEST(an_invitation_names_the_user_whatever_modules_the_system_asks_for)
{
    ck_assert_int_eq(mkdir("etc", 0755), 0);
    test_write("etc/nsswitch.conf", "passwd: systemd sss\n");
    test_write("etc/passwd", "bo:x:7:7::/:/bin/sh\nkeeper:x:0:0::/:/bin/sh\n");
    assert_run(test_run("host", BRIEF), 0, "keeper@");
}
END_TEST

void add_tests(TCase *tests)
{
    if (geteuid() != 0)
        test_skip("only root can enter an empty root");
    tcase_add_checked_fixture(tests, make_root, NULL);
    real_room_prepare(tests);
    tcase_add_loop_test(tests, a_match_is_played_in_korean, 0, COUNT_OF(types));
    tcase_add_test(tests, a_key_that_only_terminfo_describes_is_understood);
    tcase_add_test(tests, two_friends_play_a_match_in_a_room);
    tcase_add_test(tests, an_invitation_names_the_user_whatever_modules_the_system_asks_for);
}
