/* The three ways into a room, through a real sshd. */
#include "base/text.h"
#include "support/room/real_room.h"
#include "support/room/sshd.h"
#include "support/sample.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The result lasts until the next call. */
static const char *ending_in(const char *start, const char *end)
{
    static char text[256];

    text_format(text, sizeof text, "%s%s", start, end);
    return text;
}

static void finish(struct pty *pty)
{
    pty_wait(pty, "rematch");
    pty_quit(pty);
}

START_TEST(friends_log_in_to_one_account)
{
    sshd_start_login();

    struct pty *ana = ssh_terminal("-t ana neodeol host --name Ana --rules $PWD/" BRIEF_RULES
                                   " --seed 1 --rounds 1 --no-shop --aim-time 0");
    pty_wait(ana, "you, host");

    struct room room = real_room_find();
    const char *join = ending_in("-t bo neodeol join --name Bo ", room.code);
    struct pty *bo = ssh_terminal(join);
    real_room_miss(ana);
    pty_wait(bo, "Space fire");

    /* The room outlives its host's login. */
    pty_free(ana);
    pty_wait(bo, "away");
    real_room_resign(bo);
    finish(bo);
    real_room_use_home("far");
    free(real_room_replay(2));
}
END_TEST

START_TEST(a_bot_plays_in_a_room_on_another_machine)
{
    static const char at_its_feet[] =
        "while read -r line; do echo '{\"t\":\"shot\",\"angle\":900,\"power\":77}'; done";

    sshd_start_login();
    real_room_use_home("Ana");

    struct pty *ana = pty_run("host", "ana:", BRIEF);
    pty_wait(ana, "you, host");

    struct room room = real_room_find();
    real_room_use_home("Bo");

    struct pty *bo = pty_run("join", "--bot", at_its_feet, ending_in("bo:", room.code));
    pty_wait(ana, "Bo (bot)");
    real_room_miss(ana);
    finish(bo);
    finish(ana);

    char *replay = real_room_replay(2);
    assert_contains(replay, "\"angle\":900,\"power\":77");
    free(replay);
}
END_TEST

START_TEST(the_game_runs_ssh_and_reconnects_when_the_link_drops)
{
    sshd_start_login();
    real_room_use_home("Ana");

    struct pty *ana = pty_run("host", "ana:", BRIEF);
    pty_wait(ana, "you, host");

    struct room room = real_room_find();
    pty_wait(ana, ending_in("neodeol join ana:", room.code));
    assert_run(test_run("rooms", "bo:", "--json"), 0, room.code);
    real_room_use_home("Bo");

    struct pty *bo =
        pty_run("join", ending_in("bo:", room.code), "--remote-program", test_binary());
    pty_wait(bo, "Ana's turn");
    pty_wait(ana, "Space fire");
    ssh_cut();
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    pty_wait_gone(bo, "reconnecting");
    ssh_cut();
    real_room_resign(bo);
    finish(ana);
    finish(bo);

    char *ours = real_room_replay(2);
    real_room_use_home("far");

    char *referees = real_room_replay(2);
    ck_assert_str_eq(ours, referees);
    free(ours);
    free(referees);
}
END_TEST

START_TEST(a_login_that_fails_says_why)
{
    sshd_start_login();
    assert_run(test_run("rooms", "eve:"), 1, "Permission denied");
    assert_run(test_run("rooms", "ana:", "--remote-program", "no such; touch $HOME/ran"), 1,
               "use --remote-program");
    ck_assert_int_ne(access("far/ran", F_OK), 0);

    struct pty *pty = pty_run("join", "ana:K7QM2");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    assert_contains(pty_text(pty), "ana: there is no room K7QM2");
    pty_free(pty);
}
END_TEST

START_TEST(a_public_host_serves_unknown_keys_with_and_without_the_game)
{
    sshd_start_gate("");
    real_room_use_home("Ana");

    struct pty *ana = pty_run("host", "ana:", BRIEF, "--public");
    pty_wait(ana, "you, host");

    struct room room = real_room_find();
    struct pty *eve = ssh_terminal("eve");
    pty_wait(eve, "What is your name here?");
    pty_press(eve, "E v e Enter");
    pty_wait(eve, "On now (2)");
    pty_click_on(eve, "Rooms");
    pty_wait(eve, "Host a room");
    pty_click_on(eve, room.code);
    pty_click_on(eve, "take a seat");
    real_room_miss(ana);
    pty_wait(eve, "Eve's turn");

    /* The seat follows the key, and no other. */
    struct pty *bo = ssh_terminal(ending_in("-t bo join ", room.code));
    ck_assert_int_eq(pty_wait_exit(bo), 1);
    assert_contains(pty_text(bo), "the room is full");
    pty_free(bo);

    struct pty *again = ssh_terminal(ending_in("-t eve join ", room.code));
    real_room_resign(again);
    pty_wait(eve, "Host a room");
    pty_quit(eve);
    pty_wait(again, "rematch");
    pty_press(again, "Ctrl-C");
    ck_assert_int_eq(pty_wait_exit(again), 0);
    finish(ana);

    char *id = real_room_word_after(pty_output(again), "ssh -t play@example.org replay");
    char *replay = real_room_replay(2);
    struct process download = ssh_run(ending_in("eve replay ", id));
    ck_assert_str_eq(download.out, replay);
    assert_run(ssh_run(ending_in("bo replay ", id)), 0, replay); /* the match is public */
    test_process_free(&download);
    pty_free(again);
    free(replay);
    free(id);
}
END_TEST

START_TEST(a_public_host_gives_no_shell_files_or_forwarding)
{
    char port[32];

    sshd_start_gate("");
    assert_run(ssh_run("eve"), 0, "This is Neodeol");
    assert_run(ssh_run("eve touch $PWD/ran"), 2, "this host runs only the game");
    assert_run(ssh_run("eve \"rooms; touch $PWD/ran\""), 2, "this host runs only the game");
    assert_run(ssh_run("-s eve sftp"), 2, "");
    ck_assert_int_ne(access("ran", F_OK), 0);

    text_format(port, sizeof port, "127.0.0.1:%d", sshd_port());
    assert_run(ssh_run(ending_in("eve -W ", port)), 255, "forwarding failed");
    assert_run(ssh_run(ending_in("eve -o ExitOnForwardFailure=yes -R 127.0.0.1:0:", port)), 255,
               "forwarding failed");
}
END_TEST

void add_tests(TCase *tests)
{
    sshd_require();
    real_room_prepare(tests);
    tcase_add_test(tests, friends_log_in_to_one_account);
    tcase_add_test(tests, a_bot_plays_in_a_room_on_another_machine);
    tcase_add_test(tests, the_game_runs_ssh_and_reconnects_when_the_link_drops);
    tcase_add_test(tests, a_login_that_fails_says_why);
    tcase_add_test(tests, a_public_host_serves_unknown_keys_with_and_without_the_game);
    tcase_add_test(tests, a_public_host_gives_no_shell_files_or_forwarding);
}
