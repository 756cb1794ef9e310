/* What a host's operator hears, says and undoes, with visitors who come through a real sshd. */
#include "base/text.h"
#include "os/child.h"
#include "support/room/club.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/room/sshd.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LOG "far/.local/state/neodeol/gate.log"

/* The host's program for events runs `script` in the account's home. */
static void start(const char *script)
{
    club_set_days(0);
    sshd_start_gate("--log --on-event '. ./hook'");
    test_write("far/hook", script);
    test_write("far/told", "");
    real_room_use_home("far");
    assert_run(ssh_run("ana name Ana"), 0, "Ana");
    assert_run(ssh_run("bo name Bo"), 0, "Bo");
}

static bool file_has(const char *path, const char *part)
{
    char *text = test_read(path, NULL);
    bool has = strstr(text, part);

    free(text);
    return has;
}

static bool has_text(const void *path_and_part)
{
    const char *const *texts = path_and_part;

    return file_has(texts[0], texts[1]);
}

static void await_in_file(const char *path, const char *part)
{
    club_await(has_text, (const char *const[]){path, part}, part);
}

/* No gate is running by then, so it is `admin` that ends the match and tells of it. */
static bool operator_finds_a_void_duel(const void *context)
{
    struct process recent = test_run("admin", "recent");
    bool found = strstr(recent.out, "void");

    (void)context;
    test_process_free(&recent);
    return found;
}

START_TEST(the_program_hears_of_each_turn_that_comes_due_and_each_public_result)
{
    start("cat >>told; ../bin/neodeol admin site www");
    assert_run(ssh_run("ana challenge Bo --days 2"), 0, "Bo");

    struct pty *bo = ssh_terminal("-t bo accept Ana");
    pty_wait(bo, "Choose a class");
    pty_press(bo, "Enter");
    pty_wait(bo, "to battle");
    pty_press(bo, "Tab");
    await_in_file("far/told", "\"player\":\"Ana\",\"opponent\":\"Bo\"");
    ck_assert(file_has("far/told", "{\"event\":\"turn\"") &&
              file_has("far/told", "\"deadline\":\"2"));
    pty_quit(bo);

    club_set_days(3);
    club_await(operator_finds_a_void_duel, NULL, "the match to run out of time");
    await_in_file("far/told", "{\"event\":\"result\",\"text\":\"Ana, Bo: a void duel\"");

    club_store_run("daily-1", PENDING_DAILY, "Ana", 5);
    club_store_duel("duel-1", "Ana", "Bo");
    await_in_file("far/told", "Ana (+162), Bo (-162): Ana won a rated duel");
    ck_assert(!file_has("far/told", "daily-1"));
    club_set_days(4);
    assert_run(ssh_run("-o SetEnv=LANGUAGE=ko bo who"), 0, "Bo");
    await_in_file("far/told", "Ana: an expedition won, for 5");
    await_in_file("far/www/matches.html", "an expedition won, for 5");
}
END_TEST

START_TEST(a_slow_or_broken_program_holds_nobody_up)
{
    start("cat >>told; echo broken; cat gate; exit 3");
    ck_assert_int_eq(mkfifo("far/gate", 0600), 0);

    struct pty *ana = ssh_terminal(
        "-t ana host --public --rules classic --no-shop --aim-time 0 --seats 2 ai:idle");
    pty_wait(ana, "Space fire");
    real_room_give_up(ana, 1);
    await_in_file("far/told", "\"result\"");
    pty_wait(ana, "rematch");
    pty_quit(ana);
    club_store_duel("duel-1", "Ana", "Bo");
    assert_run(ssh_run("bo recent"), 0, "duel-1");
    ck_assert(!file_has("far/told", "duel-1"));

    test_write("far/hook", "cat >>told");
    test_write("far/gate", "");
    await_in_file("far/told", "duel-1");
    await_in_file(LOG, "--on-event ended with status 3: broken");
}
END_TEST

START_TEST(the_operator_gets_what_visitors_get_and_voids_a_result_on_record)
{
    static const char *const lists[] = {"scores", "recent"};
    char words[32];

    start("");
    club_store_duel("duel-1", "Ana", "Bo");
    club_store_run("run-1", PENDING_RUN, "Ana", 111);
    club_store_run("run-2", PENDING_RUN, "Ana", 999);
    for (int i = 0; i < 2; i++) {
        text_format(words, sizeof words, "bo %s --json", lists[i]);

        json_t *theirs = gate_json(ssh_run(words)),
               *own = gate_json(test_run("admin", lists[i], "--json"));
        ck_assert(json_equal(theirs, own));
        json_decref(theirs);
        json_decref(own);
    }
    assert_run(test_run("admin", "scores"), 0, "1662");
    assert_run(test_run("admin", "void", "duel-1"), 0, "");
    assert_run(test_run("admin", "void", "run-2"), 0, "");
    assert_run(test_run("admin", "void", "duel-1"), 1, "void already");
    assert_run(test_run("admin", "void", "duel-9"), 1, "no public match");
    assert_run(ssh_run("bo scores"), 0, "The ladder\n  Nobody");
    assert_run(ssh_run("bo scores"), 0, "run-1");
    assert_run(ssh_run("bo player Ana --json"), 0, "\"rating\": 1500");
    assert_run(ssh_run("bo recent"), 0, "a void duel");
    ck_assert(file_has(LOG, " admin {\"command\":\"void duel-1\""));
    ck_assert(file_has(LOG, "\"reason\":\"that result is void already\""));

    assert_run(test_run("admin", "ban", "Bo"), 0, "");
    ck_assert(file_has(LOG, "ban Bo"));
    assert_run(test_run("admin", "forget", "Bo"), 0, "");
    ck_assert(file_has(LOG, "\"command\":\"forget\"") && !file_has(LOG, "Bo"));
}
END_TEST

START_TEST(a_broadcast_reaches_every_screen_and_every_room)
{
    start("");

    struct pty *ana = ssh_terminal("ana"), *bo = pty_run("host", "bo:", "--unlisted");
    pty_wait(ana, "On now");
    pty_wait(bo, "waiting for a friend");
    assert_run(test_run("admin", "broadcast", "Back at", "5 %s \033[2J"), 0, "");
    pty_wait(ana, "The operator says: Back at 5 %s ?[2J");
    pty_wait(bo, "The operator says: Back at 5");
    assert_run(test_run("admin", "broadcast", " "), 1, "a line of 1 to 240 bytes");
    ck_assert(file_has(LOG, "broadcast Back at 5"));
    pty_quit(ana);
    pty_quit(bo);
}
END_TEST

void add_tests(TCase *tests)
{
    child_set_self(test_binary());
    sshd_require();
    real_room_prepare(tests);
    tcase_add_test(tests, the_program_hears_of_each_turn_that_comes_due_and_each_public_result);
    tcase_add_test(tests, a_slow_or_broken_program_holds_nobody_up);
    tcase_add_test(tests, the_operator_gets_what_visitors_get_and_voids_a_result_on_record);
    tcase_add_test(tests, a_broadcast_reaches_every_screen_and_every_room);
}
