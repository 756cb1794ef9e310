/* A public host behind a real sshd. */
#include "base/text.h"
#include "os/child.h"
#include "support/room/real_room.h"
#include "support/room/sshd.h"
#include "support/sample.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

START_TEST(two_who_ask_for_anyone_meet_through_sshd_and_the_operator_knows_their_keys)
{
    sshd_start_gate("");
    assert_run(ssh_run("ana name Ana"), 0, "Ana");

    struct pty *ana = ssh_terminal("-t ana anyone");
    pty_wait(ana, "Waiting for an opponent");
    pty_press(ana, "Enter");
    pty_wait(ana, "Choose a class");
    pty_press(ana, "Enter");
    pty_wait(ana, "Space fire");

    struct pty *bo = ssh_terminal("bo");
    pty_wait(bo, "What is your name here?");
    pty_press(bo, "B o Enter");
    pty_wait(bo, "Ana is waiting");
    pty_click_on(bo, "Play anyone");
    pty_wait(bo, "Choose a class");
    pty_wait(ana, "Choose a class");
    assert_run(ssh_run("eve rooms --json"), 0, "\"rated\": true");
    pty_press(bo, "Esc");
    pty_wait(bo, "People in the room");
    ck_assert(!pty_shows(bo, "Pause") && !pty_shows(bo, "Adjourn"));

    char line[256], fingerprint[64];
    child_first_line(line, sizeof line,
                     (const char *const[]){"ssh-keygen", "-lf", "eve.key.pub", NULL});
    ck_assert_int_eq(sscanf(line, "%*d %63s", fingerprint), 1);
    real_room_use_home("far");
    assert_run(test_run("admin", "visitors"), 0, fingerprint);
    assert_run(test_run("admin", "ban", fingerprint), 0, "");
    assert_run(ssh_run("eve scores"), 1, "banned");
    pty_quit(ana);
    pty_quit(bo);
}
END_TEST

/*
 * This sshd has upstream's defaults, so it accepts only the variables that the recipe names. From
 * the fourth case on the host sets LANG itself, over the visitor's, as PAM does.
 */
START_TEST(a_visitor_gets_their_own_language_by_the_recipe)
{
    static const char *const sent[] = {"LANG=ko_KR.UTF-8", "LC_ALL=ko_KR.UTF-8", "LANGUAGE=ko",
                                       "LC_MESSAGES=ko_KR.UTF-8", "LC_ALL=ko_KR.UTF-8"};
    char words[128];

    sshd_start_gate("");
    if (_i >= 3)
        file_swap("sshd_config", "SetEnv ", "SetEnv LANG=en_US.UTF-8 ");
    text_format(words, sizeof words, "-t -o SetEnv=%s ana help", sent[_i]);

    struct pty *ana = ssh_terminal(words), *bo = ssh_terminal("-t bo help");
    ck_assert_int_eq(pty_wait_exit(ana) + pty_wait_exit(bo), 0);
    assert_contains(pty_output(ana), "포격 게임");
    assert_contains(pty_output(bo), "This is Neodeol");
    pty_free(ana);
    pty_free(bo);
}
END_TEST

void add_tests(TCase *tests)
{
    sshd_require();
    real_room_prepare(tests);
    tcase_add_test(tests,
                   two_who_ask_for_anyone_meet_through_sshd_and_the_operator_knows_their_keys);
    tcase_add_loop_test(tests, a_visitor_gets_their_own_language_by_the_recipe, 0, 5);
}
