/* Strangers with no key, through a real sshd with both recipes of neodeol-host(7). */
#include "base/text.h"
#include "os/folder.h"
#include "support/room/club.h"
#include "support/room/real_room.h"
#include "support/room/sshd.h"

#include <stdlib.h>
#include <string.h>

#define DUEL "host --rules classic --seed 1 --rounds 1 --no-shop --aim-time 0"

static void prepare(void)
{
    sshd_start_gates("--max-connections 2", "--max-connections 2");
    real_room_use_home("far");
    assert_run(ssh_run("ana name Ana"), 0, "Ana");
}

static bool is_no_guests(void *context, const char *path, struct error *error)
{
    (void)context, (void)error;
    return !strstr(path, "/guests/guest-");
}

static bool nothing_is_kept(const void *context)
{
    struct error ignored;

    (void)context;
    return folder_walk("far", is_no_guests, NULL, &ignored);
}

static struct pty *enter_room(const char *words)
{
    char text[128];

    text_format(text, sizeof text, "-t %s %s", words, real_room_find().code);
    return ssh_terminal(text);
}

START_TEST(a_stranger_comes_as_a_guest_is_told_how_to_make_a_key_and_keeps_nothing)
{
    static const char *const refused[] = {"anyone",     "name Zed", "challenge Ana",
                                          "accept Ana", "link",     "host --public --detach"};
    char words[128];

    assert_run(ssh_run("nokey scores"), 255, "Permission denied");
    assert_run(ssh_run("guest@nokey player Ana"), 0, "Ana");
    assert_run(ssh_run("guest@nokey help"), 0, "ssh-keygen -t ed25519\n    ssh root@example.org");
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        text_format(words, sizeof words, "guest@nokey %s", refused[i]);
        assert_run(ssh_run(words), 1, "make a key");
    }

    struct pty *guest = ssh_terminal("guest@nokey");
    pty_click_on(guest, "You are a guest");
    pty_wait(guest, "ssh-keygen");
    pty_press(guest, "q p");
    pty_wait(guest, "Space");
    ck_assert(!nothing_is_kept(NULL));
    assert_run(ssh_run("ana who"), 0, "Ana\nGuest\n");
    pty_free(guest);
    club_await(nothing_is_kept, NULL, "the guest's home to go");
    assert_run(test_run("admin", "stats", "--json"), 0, "\"visitors\": 1,");
}
END_TEST

START_TEST(a_guest_plays_a_member_and_another_watches_within_their_own_limit)
{
    struct pty *first =
        ssh_terminal(_i ? "-t guest@nokey " DUEL " --name Ana" : "-t ana " DUEL " --public");

    pty_wait(first, "waiting for a friend");

    struct pty *second = enter_room(_i ? "ana join" : "guest@nokey join --name Zed"),
               *watcher = enter_room("guest@nokey watch");
    pty_wait(watcher, _i ? "Guest's turn" : "Ana's turn");
    pty_wait(second, "Guest");
    assert_run(ssh_run("guest@nokey scores"), 1, "all the guests that it can hold");
    assert_run(ssh_run("bo scores"), 0, "The ladder");
    pty_wait(first, "Space fire");
    real_room_give_up(first, 1);
    pty_wait(second, "rematch");
    pty_quit(first);
    pty_quit(second);
    pty_quit(watcher);
    assert_run(ssh_run("ana recent"), 0, _i ? "Nothing" : "Guest won");
    assert_run(test_run("admin", "stats", "--json"), 0, "\"visitors\": 2,");
    assert_run(test_run("admin", "close", real_room_find().code), 0, "");
    club_await(nothing_is_kept, NULL, "the guests' homes to go");
}
END_TEST

void add_tests(TCase *tests)
{
    sshd_require();
    sshd_require_guests();
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_test(tests, a_stranger_comes_as_a_guest_is_told_how_to_make_a_key_and_keeps_nothing);
    tcase_add_loop_test(tests, a_guest_plays_a_member_and_another_watches_within_their_own_limit, 0,
                        2);
}
