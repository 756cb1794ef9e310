/* Rooms between two Unix users. One of them is "nobody", so these tests need root. */
#include "base/text.h"
#include "os/socket.h"
#include "room/transport/directory.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static uid_t other;
static gid_t others_group;
static const char *const *others_words;

/* The build may be where the other user cannot go, so they get a copy of the program. */
static void let_the_other_in(void)
{
    size_t size;
    char *program = test_read(test_binary(), &size);

    file_put("neodeol", program, size);
    free(program);
    ck_assert(chmod(".", 0755) == 0 && chmod("neodeol", 0755) == 0 &&
              chmod(BRIEF_RULES, 0644) == 0 && mkdir("Bo", 0700) == 0 &&
              chown("Bo", other, others_group) == 0 && mkdir("rooms", 0777) == 0 &&
              chmod("rooms", 01777) == 0);
}

static int become_the_other(void)
{
    if (setgid(others_group) == 0 && setuid(other) == 0)
        execv("./neodeol", (char *const *)others_words);
    return EXIT_FAILURE;
}

static struct pty *start_as_other(const char *const words[])
{
    others_words = words;
    real_room_use_home("Bo");

    struct pty *pty = pty_start(&(struct pty_options){.program = become_the_other}, NULL);
    real_room_use_home("Ana");
    return pty;
}
#define run_as_other(...) start_as_other((const char *const[]){"./neodeol", __VA_ARGS__, NULL})

START_TEST(either_user_hosts_and_the_other_joins)
{
    let_the_other_in();
    real_room_use_home("Ana");
    umask(077);

    struct pty *host = _i ? run_as_other("host", BRIEF) : pty_run("host", BRIEF);
    pty_wait(host, "you, host");

    struct room room = real_room_find();
    ck_assert_str_eq(room.account, _i ? "nobody" : "root");

    struct pty *member = _i ? pty_run("join", room.code) : run_as_other("join", room.code);
    real_room_miss(host);
    real_room_resign(member);
    pty_wait(host, "rematch");
    pty_quit(host);
    pty_quit(member);
    free(real_room_replay(2));
    real_room_use_home("Bo");
    free(real_room_replay(2));
}
END_TEST

static void assert_fails(struct pty *pty, const char *text)
{
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    assert_contains(pty_text(pty), text);
    pty_free(pty);
}

START_TEST(a_gate_and_another_user_see_nothing_of_each_others_rooms)
{
    char words[32];

    let_the_other_in();
    test_write("cy.pub", "ssh-ed25519 cy \n");

    struct pty *theirs = run_as_other("host", BRIEF);
    pty_wait(theirs, "you, host");

    struct room room = real_room_find();
    assert_run(gate_command("cy", "rooms", "gate"), 0, "No room is open");
    text_format(words, sizeof words, "%s %s", _i ? "watch" : "join", room.code);
    assert_fails(gate_visit("cy", words, "gate"), "there is no room");
    pty_quit(theirs);
    real_room_stop(&room, SIGTERM);

    assert_run(gate_command("cy", "host", "gate"), 0, "is open");
    room = real_room_find();
    assert_fails(run_as_other(_i ? "watch" : "join", room.code), "come in through the host");
    theirs = run_as_other("rooms");
    ck_assert_int_eq(pty_wait_exit(theirs), 0);
    assert_contains(pty_text(theirs), "No room is open");
    pty_free(theirs);
}
END_TEST

START_TEST(a_folder_that_another_user_made_in_our_name_is_not_used)
{
    let_the_other_in();
    ck_assert(mkdir("rooms/neodeol-0", 0755) == 0 &&
              chown("rooms/neodeol-0", other, others_group) == 0);

    struct room room = real_room_host(BRIEF);
    ck_assert_str_eq(room.account, "root");
    ck_assert_int_eq(rmdir("rooms/neodeol-0"), 0);
}
END_TEST

START_TEST(a_socket_with_another_user_behind_it_is_told_nothing)
{
    char account[LABEL_SIZE] = "", byte;
    struct error error;

    let_the_other_in();
    ck_assert(mkdir("rooms/neodeol-0", 0755) == 0 && chmod("rooms/neodeol-0", 0777) == 0);

    int folder = open("rooms/neodeol-0", O_RDONLY);
    ck_assert_int_eq(seteuid(other), 0);

    int listener = socket_listen(folder, "K7QM2");
    ck_assert(seteuid(0) == 0 && listener >= 0);
    ck_assert(fchmod(folder, 0755) == 0 && fchownat(folder, "K7QM2", 0, 0, 0) == 0);
    ck_assert_int_eq(directory_connect("K7QM2", account, &error), -1);
    ck_assert_uint_eq(real_room_count(), 0);
    for (int fd; (fd = socket_accept(listener)) >= 0; close(fd))
        ck_assert_int_eq(socket_read(fd, &byte, 1), -1);
    close(listener);
    close(folder);
}
END_TEST

void add_tests(TCase *tests)
{
    const struct passwd *nobody = getpwnam("nobody");

    if (geteuid() != 0 || !nobody)
        test_skip("these tests need root, to become the user \"nobody\"");
    other = nobody->pw_uid;
    others_group = nobody->pw_gid;
    real_room_prepare(tests);
    tcase_add_loop_test(tests, either_user_hosts_and_the_other_joins, 0, 2);
    tcase_add_loop_test(tests, a_gate_and_another_user_see_nothing_of_each_others_rooms, 0, 2);
    tcase_add_test(tests, a_folder_that_another_user_made_in_our_name_is_not_used);
    tcase_add_test(tests, a_socket_with_another_user_behind_it_is_told_nothing);
}
