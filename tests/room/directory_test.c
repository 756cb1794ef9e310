/* Finding a room: what may lie in the shared directory, and what may be typed as a host. */
#include "base/arith.h"
#include "base/text.h"
#include "os/socket.h"
#include "room/transport/directory.h"
#include "support/room/real_room.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The result lasts until the next call. */
static const char *in_folder(const char *name)
{
    static char path[128];

    text_format(path, sizeof path, "rooms/neodeol-%lu%s", (unsigned long)geteuid(), name);
    return path;
}

static void assert_empty(const char *directory)
{
    ck_assert_msg(rmdir(directory) == 0, "something was written in %s", directory);
}

START_TEST(whatever_has_taken_the_folders_name_is_left_alone)
{
    ck_assert(mkdir("rooms", 0777) == 0 && mkdir("victim", 0755) == 0);
    if (_i == 0)
        ck_assert_int_eq(symlink("../victim", in_folder("")), 0);
    if (_i == 1)
        ck_assert_int_eq(mkfifo(in_folder(""), 0666), 0);
    if (_i == 2)
        ck_assert(mkdir(in_folder(""), 0777) == 0 && chmod(in_folder(""), 0777) == 0);

    struct room room = real_room_host(BRIEF);
    assert_run(test_run("rooms"), 0, room.code);
    assert_empty(_i == 2 ? in_folder("") : "victim");
}
END_TEST

static int listen_as(const char *code)
{
    int folder = open(in_folder(""), O_RDONLY), listener = socket_listen(folder, code);

    ck_assert_int_ge(listener, 0);
    close(folder);
    return listener;
}

/* Answers every caller with the same bytes, until the test ends. */
static void pose_as_room(const char *code, const char *answer)
{
    int listener = listen_as(code);

    if (fork() == 0) {
        for (;;) {
            socket_wait(listener, false, INT64_MAX);
            socket_write(socket_accept(listener), answer, strlen(answer));
        }
    }
    close(listener);
}

START_TEST(stray_files_and_false_rooms_harm_no_client)
{
    struct room room = real_room_host(BRIEF);
    int mute = listen_as("MUTE");

    close(listen_as("DEAD"));
    test_write(in_folder("/FILE"), "");
    test_write(in_folder("/\033[2J"), "");
    ck_assert(mkfifo(in_folder("/FIFO"), 0666) == 0 && symlink(room.code, in_folder("/LINK")) == 0);
    pose_as_room("JUNK", "\033[2J\xff{{{\n");
    pose_as_room("MANY", "{\"t\":\"room\",\"seats\":[{},{},{},{},{},{},{}]}\n");
    pose_as_room("LIAR", "{\"t\":\"room\",\"code\":\"OTHER\",\"owner\":\"somebody\",\"seats\":"
                         "[{\"name\":\"\\u001b[2J\"}]}\n");

    struct process process = test_run("rooms");
    int rows = 0;
    for (const char *at = process.out; (at = strchr(at, '\n')); at++)
        rows++;
    ck_assert_msg(rows <= 3 && !strpbrk(process.out, "\033\xff"), "%s", process.out);
    ck_assert(!strstr(process.out, "OTHER") && !strstr(process.out, "somebody"));
    assert_run(process, 0, room.code);

    static const char *const codes[] = {"DEAD", "FILE", "FIFO", "LINK", "JUNK", "MANY"};
    for (int i = 0; i < COUNT_OF(codes); i++) {
        struct pty *pty = pty_run("join", codes[i]);

        ck_assert_int_eq(pty_wait_exit(pty), 1);
        ck_assert_ptr_null(strchr(pty_output(pty), '\033'));
        pty_free(pty);
    }
    unlink(in_folder("/LIAR"));
    close(mute);
}
END_TEST

/* An ssh that only notes its arguments, a line each. */
static void mock_ssh(void)
{
    setenv("NEODEOL_SSH", "printf '%s\\n' >asked", 1);
}

START_TEST(a_host_never_becomes_an_option_or_a_command)
{
    static const char *const hosts[] = {
        "-V:",  "-oUser=x:", "ana@-V:",  "-l@far:", "[-V]:", "a b:",
        "a;b:", "$(a):",     "`a`@far:", "a\nb:",   "@far:", "ana@:"};

    mock_ssh();
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        char room[32];

        text_format(room, sizeof room, "%sK7QM2", hosts[i]);
        assert_run(test_run("rooms", "--", hosts[i]), 2, "is not a host");
        assert_run(test_run("host", "--", hosts[i]), 2, "is not a host");
        assert_run(test_run("join", "--", room), 2, "is not a host");
    }
    ck_assert_int_ne(access("asked", F_OK), 0);

    assert_run(test_run("rooms", "ana@[::1]:", "--remote-program", "~/it's here"), 1, "closed");
    char *asked = test_read("asked", NULL);
    assert_contains(asked, "\n--\nana@::1\n~/'it'\\''s here' relay\n");
    free(asked);
}
END_TEST

START_TEST(what_a_login_prints_is_passed_over)
{
    static const char *const logins[] = {
        "echo 'You have mail.'; \"$NEODEOL_BINARY\" relay; :",
        "printf '\\033]0;{box}\\007'; \"$NEODEOL_BINARY\" relay; :", /* with no newline */
    };
    struct room room = real_room_host(BRIEF);

    setenv("NEODEOL_SSH", logins[_i], 1);
    assert_run(test_run("rooms", "far:"), 0, room.code);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_loop_test(tests, whatever_has_taken_the_folders_name_is_left_alone, 0, 3);
    tcase_add_test(tests, stray_files_and_false_rooms_harm_no_client);
    tcase_add_test(tests, a_host_never_becomes_an_option_or_a_command);
    tcase_add_loop_test(tests, what_a_login_prints_is_passed_over, 0, 2);
}
