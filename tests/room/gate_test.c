/* The gate, given what sshd would give it. ssh_test.c has it behind a real one. */
#include "base/arith.h"
#include "base/text.h"
#include "library/library.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/images.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void ask(const char *key, const char *words)
{
    char text[128];

    text_format(text, sizeof text, "publickey ssh-ed25519 %s\n", key);
    test_write(key, text);
    setenv("SSH_USER_AUTH", key, 1);
    setenv("SSH_ORIGINAL_COMMAND", words, 1);
}

#define command(key, words, ...) (ask(key, words), test_run(__VA_ARGS__))
#define visit(key, words, ...) (ask(key, words), pty_run(__VA_ARGS__))

/* Makes the one visitor's home the test's. */
static void enter_home_of_visitor(void)
{
    glob_t found;

    ck_assert_int_eq(glob(".local/share/neodeol/visitors/*", 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 1);
    real_room_use_home(found.gl_pathv[0]);
    globfree(&found);
}

static const struct {
    const char *words, *refusal;
    int status;
} forbidden[] = {
    {"sh", "runs only the game", 2},
    {"gate --rooms 99", "runs only the game", 2},
    {"referee --file made", "runs only the game", 2},
    {"neodeol verify three.ndr", "runs only the game", 2},
    {"rooms $(touch made)", "unexpected argument", 2},
    {"host --record made", "not for visitors", 2},
    {"host --rec=made", "not for visitors", 2},
    {"host --rules " BRIEF_RULES, "not a built-in rule set", 2},
    {"host ai:" BRIEF_RULES, "not a built-in opponent", 2},
    {"host ' ai:" BRIEF_RULES "'", "not a built-in opponent", 2},
    {"host --resume three.ndr", "you have no replay", 1},
    {"host --resume ./three.ndr", "you have no replay", 1},
    {"replay three.ndr", "you have no replay", 1},
    {"replay ../../../../../../../../../three.ndr", "you have no replay", 1},
    {"export x --force", "not for visitors", 2},
    {"report three.ndr", "you have no replay", 1},
    {"export three.ndr", "you have no replay", 1},
    {"export x -o made", "only to standard output", 2},
    {"expedition --record made", "not for visitors", 2},
    {"admin visitors", "runs only the game", 2},
    {"host elsewhere:", "not a built-in opponent", 2},
    {"rooms elsewhere:", "cannot be reached", 2},
    {"join elsewhere:K7QM2", "cannot be reached", 2},
};

START_TEST(a_visitor_names_no_program_path_or_host)
{
    sample_write("three.ndr", SAMPLE_FIRST_SHOT_LINE);
    setenv("NEODEOL_SSH", "touch made; :", 1);

    struct process process = command("ana", forbidden[_i].words, "gate");
    ck_assert_msg(!strstr(process.err, real_room_path("")), "%s", process.err);
    assert_run(process, forbidden[_i].status, forbidden[_i].refusal);
    ck_assert_int_ne(access("made", F_OK), 0);
    ck_assert_uint_eq(real_room_count(), 0);
}
END_TEST

START_TEST(a_mod_that_is_sent_cannot_reach_for_a_file)
{
    test_write("request",
               "{\"t\":\"open\",\"protocol\":1,\"oldest\":1,\"version\":\"1.0.0\",\"aimTime\":0,"
               "\"shopTime\":0,\"fingerprint\":0,\"header\":{\"neodeol\":1,\"rules\":\"mine\","
               "\"mapSeed\":1,\"players\":[{\"name\":\"A\"},{\"name\":\"B\"}],"
               "\"mod\":{\"extends\":\"./" BRIEF_RULES "\"}}}\n");
    ask("ana", "neodeol relay");

    struct process process = test_run_with("request", (const char *[]){"gate", NULL});
    assert_contains(process.out, "\"error\":201");
    assert_contains(process.out, "$.extends");
    test_process_free(&process);
}
END_TEST

START_TEST(the_gate_needs_a_key)
{
    test_write("auth", "password\n");
    setenv("SSH_USER_AUTH", "auth", 1);
    assert_run(test_run("gate"), 1, "ExposeAuthInfo");
}
END_TEST

START_TEST(no_screen_offers_or_shows_a_path)
{
    assert_run(command("ana", "name Ana", "gate"), 0, "Ana");

    struct pty *pty = visit("ana", "", "gate");
    pty_click_on(pty, "Workshop");
    pty_click_on(pty, "Practice range");
    pty_wait(pty, "arsenal");
    ck_assert(!pty_shows(pty, "file"));
    pty_press(pty, "q q Ctrl-Z");
    pty_click_on(pty, "Custom match");
    pty_wait(pty, "Add a player");
    pty_press(pty, "Down Enter");
    pty_type(pty, "  AI:" BRIEF_RULES);
    pty_press(pty, "Enter");
    pty_wait(pty, "unknown opponent");
    pty_press(pty, "Esc Down Down Down Down Enter");
    pty_type(pty, BRIEF_RULES);
    pty_press(pty, "Enter");
    pty_wait(pty, "unknown rules");
    pty_press(pty, "Esc Esc");
    pty_click_on(pty, "Settings");
    pty_wait(pty, "Reduced motion");
    pty_press(pty, "Esc");
    pty_click_on(pty, "Quick match");
    pty_wait(pty, "Space fire");
    pty_press(pty, "Esc");
    pty_click_on(pty, "Leave");
    pty_wait(pty, "Leave the match?");
    pty_press(pty, "y");
    pty_click_on(pty, "Replays");
    pty_wait(pty, "Ana v ");
    pty_press(pty, "Right");
    pty_wait(pty, "Verify");
    ck_assert(!pty_shows(pty, "Export") && !pty_shows(pty, "copy") && !pty_shows(pty, "a file"));
    pty_press(pty, "Ctrl-C");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_ptr_null(strstr(pty_output(pty), "visitors/"));
    pty_free(pty);
}
END_TEST

static bool has_images(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_images(pty)->count > 0;
}

START_TEST(a_visitor_can_have_pixels)
{
    const struct pty_options kitty = {.kitty = true, .graphics = true};

    ask("ana", "");

    struct pty *pty = pty_run_with(&kitty, "gate");
    pty_wait(pty, "can show the field in pixels");
    pty_press(pty, "F2");
    pty_wait_until(pty, has_images, NULL, "an image");
    pty_quit(pty);
}
END_TEST

START_TEST(settings_and_saves_follow_the_key)
{
    struct pty *pty = visit("ana", "", "gate");

    pty_wait(pty, "What is your name here?");
    pty_press(pty, "Z o e Enter");
    pty_wait(pty, "On now (1): Zoe");
    pty_click_on(pty, "Quick match");
    pty_wait(pty, "Zoe");
    pty_wait(pty, "Space fire");
    pty_quit(pty);

    pty = visit("bo", "", "gate");
    pty_wait(pty, "What is your name here?");
    pty_press(pty, "Esc");
    pty_wait_gone(pty, "What is your name here?");
    ck_assert(!pty_shows(pty, "Continue"));
    pty_click_on(pty, "Settings");
    pty_wait(pty, "Guest");
    pty_quit(pty);
    assert_run(command("bo", "replays", "gate"), 0, "No matches");

    pty = visit("ana", "", "gate");
    pty_wait(pty, "Continue");
    pty_click_on(pty, "Settings");
    pty_wait(pty, "Zoe");
    pty_quit(pty);
    ck_assert(access(".config", F_OK) != 0 && access(".local/share/neodeol/replays", F_OK) != 0);
}
END_TEST

START_TEST(rooms_are_limited_for_each_visitor)
{
    assert_run(command("ana", "host ai:easy", "gate", "--rooms", "1"), 0, "ssh -t ");
    assert_run(command("ana", "host", "gate", "--rooms", "1"), 1, "as many rooms open as");
    assert_run(command("bo", "host", "gate", "--rooms", "1"), 0, "is open");
}
END_TEST

START_TEST(an_idle_visitor_is_sent_away_and_keeps_their_seat)
{
    struct room room = real_room_host(BRIEF);
    struct pty *ana = pty_run("join", room.code, "--name", "Ana");
    char words[32];

    text_format(words, sizeof words, "join %s", room.code);
    pty_wait(ana, "you, host");

    struct pty *bo = visit("bo", words, "gate", "--idle", "1");
    real_room_miss(ana);
    ck_assert_int_eq(pty_wait_exit(bo), 0);
    assert_contains(pty_output(bo), "no key has been pressed");
    pty_free(bo);
    bo = visit("bo", words, "gate");
    real_room_resign(bo);
    pty_wait(ana, "rematch");
    pty_quit(ana);
    pty_quit(bo);
}
END_TEST

START_TEST(the_disk_limit_never_takes_an_unfinished_match)
{
    char finished[PATH_SIZE], unfinished[PATH_SIZE];

    assert_run(command("ana", "help", "gate"), 0, "This is Neodeol");
    enter_home_of_visitor();
    text_format(finished, sizeof finished, "%s", sample_store("done", SAMPLE_LINES));
    text_format(unfinished, sizeof unfinished, "%s", sample_store("half", SAMPLE_LINES - 2));
    real_room_use_home(".");

    assert_run(command("ana", "host", "gate", "--disk", "1"), 1, "unfinished matches fill");
    ck_assert(access(finished, F_OK) != 0 && access(unfinished, F_OK) == 0);
    assert_run(command("ana", "host --resume half", "gate", "--disk", "1"), 0, "is open");
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_loop_test(tests, a_visitor_names_no_program_path_or_host, 0, COUNT_OF(forbidden));
    tcase_add_test(tests, a_mod_that_is_sent_cannot_reach_for_a_file);
    tcase_add_test(tests, the_gate_needs_a_key);
    tcase_add_test(tests, no_screen_offers_or_shows_a_path);
    tcase_add_test(tests, a_visitor_can_have_pixels);
    tcase_add_test(tests, settings_and_saves_follow_the_key);
    tcase_add_test(tests, rooms_are_limited_for_each_visitor);
    tcase_add_test(tests, an_idle_visitor_is_sent_away_and_keeps_their_seat);
    tcase_add_test(tests, the_disk_limit_never_takes_an_unfinished_match);
}
