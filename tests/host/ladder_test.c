/* Play anyone, and the ladder. */
#include "base/text.h"
#include "game/content.h"
#include "os/child.h"
#include "sim/ranking.h"
#include "support/room/fake_room.h"
#include "support/room/gate.h"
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

static struct room_state last_state;

static void note_state(void *context, const struct room_state *state, const struct game *game)
{
    (void)context, (void)game;
    last_state = *state;
}

START_TEST(a_rated_duel_has_no_host_and_is_lost_by_two_minutes_away)
{
    struct header header = fake_room_header(2);

    content_builtin_rules(&header, "frontier");

    struct referee_config config = fake_room_config(&header);

    config.state.rated = true;
    config.state.aim_time = 0;
    config.state.shop_time = _i; /* so that it is lost in the shop, and in a round */
    config.hooks.changed = note_state;

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");

    fake_room_send(fake, ana, .kind = MESSAGE_PAUSE, .paused = true);
    assert_told(ana, FAULT_NOT_HOST);
    fake_room_send(fake, ana, .kind = MESSAGE_REMOVE, .name = "Bo");
    assert_told(ana, FAULT_NOT_HOST);
    fake_room_send(fake, ana, .kind = MESSAGE_ADJOURN);
    assert_told(ana, FAULT_REFUSED);

    json_t *claim = json_pack("{s:s, s:s, s:i, s:i, s:i}", "t", "shot", "weapon", "shell", "angle",
                              0, "power", 0, "forfeit", 1);
    fake_room_send(fake, ana, .kind = MESSAGE_DO, .record = claim);
    assert_told(ana, FAULT_REFUSED);
    json_decref(claim);

    fake_room_drop(fake, bo);
    fake_room_pass(fake, FORFEIT_TIME * 1000 - 1);
    fake_room_return(fake, bo);
    fake_room_drop(fake, bo);
    fake_room_pass(fake, FORFEIT_TIME * 1000 - 1);
    ck_assert(!last_state.forfeited && !*fake_room_game(fake)->ai[1]);
    fake_room_pass(fake, 1);
    ck_assert_msg(!ana->client.source.ended, "%s", ana->client.source.error.text);
    ck_assert(last_state.forfeited && last_state.loser == 1);
    ck_assert_int_eq(ana->client.source.game->match.phase, PHASE_OVER);
    ck_assert(ranking_won(&ana->client.source.game->match, 0));
    fake_room_close(fake);
}
END_TEST

void add_tests(TCase *tests)
{
    sshd_require();
    real_room_prepare(tests);
    tcase_add_test(tests,
                   two_who_ask_for_anyone_meet_through_sshd_and_the_operator_knows_their_keys);
    tcase_add_loop_test(tests, a_visitor_gets_their_own_language_by_the_recipe, 0, 5);
    tcase_add_loop_test(tests, a_rated_duel_has_no_host_and_is_lost_by_two_minutes_away, 0, 2);
}
