/* Challenges and their matches, behind a real sshd whose calendar the tests move. */
#include "base/text.h"
#include "host/pairing.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/folder.h"
#include "support/room/club.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/room/sshd.h"
#include "support/sample.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char code[CODE_SIZE]; /* of the match that was last accepted */

static void prepare(void)
{
    char setting[PATH_SIZE];

    sshd_start_gate("");
    setenv("NEODEOL_CLOCK", real_room_path("clock"), 1);
    text_format(setting, sizeof setting, "SetEnv NEODEOL_CLOCK=%s ", real_room_path("clock"));
    file_swap("sshd_config", "SetEnv ", setting);
    real_room_use_home("far");
    assert_run(ssh_run("ana name Ana"), 0, "Ana");
    assert_run(ssh_run("bo name Bo"), 0, "Bo");
}

/* Puts the host's calendar this far ahead of the true one. */
static void set_hours(int hours)
{
    char text[32];

    text_format(text, sizeof text, "%d\n", hours * 3600);
    test_write(real_room_path("clock"), text);
}

static struct process run_with(const char *format, const char *word)
{
    char words[256];

    text_format(words, sizeof words, format, word);
    return ssh_run(words);
}

/* The states in a visitor's list, with spaces between. The text lasts until the next call. */
static const char *states(const char *words)
{
    static char text[256];
    json_t *list = gate_json(run_with("%s --json", words)), *entry;
    size_t i;

    *text = '\0';
    json_array_foreach (list, i, entry)
        text_append(text, sizeof text, "%s%s", i ? " " : "",
                    json_string_value(json_object_get(entry, "state")));
    json_decref(list);
    return text;
}

static bool open_the_sky(void *context, json_t *header)
{
    (void)context;
    return json_object_set_new(header, "map", json_string("dunes@1")) == 0;
}

/* The host draws the landscape, which is then changed to one with no roof for a shot to hit. */
static void accept_as(const char *words)
{
    struct process process = ssh_run(words);
    char *word = real_room_word_after(process.out, "join "), path[PATH_SIZE];
    struct error error;

    text_format(code, sizeof code, "%s", word);
    free(word);
    ck_assert(pairing_journal_path(path, code) &&
              library_edit_header(path, open_the_sky, NULL, &error));
    test_process_free(&process);
}

static struct pty *join(const char *who)
{
    char words[64];

    text_format(words, sizeof words, "-t %s join %s", who, code);
    return ssh_terminal(words);
}

static void shop(struct pty *pty)
{
    pty_wait(pty, "Choose a class");
    pty_press(pty, "Enter");
    pty_wait(pty, "900 gold");
    pty_press(pty, "Tab");
}

/* Fires a shot that leaves the field, and waits until it is the other's turn. */
static void miss(struct pty *pty)
{
    pty_wait(pty, "Space fire");
    pty_type(pty, ":90 1500\r");
    pty_wait(pty, "to move");
}

/* Ana challenges Bo on these terms, and each fires once. It is then her turn. */
static void begin(const char *terms)
{
    assert_run(run_with("ana challenge Bo %s", terms), 0, "You have challenged Bo");
    accept_as("bo accept ana");

    struct pty *bo = join("bo"), *ana = join("ana");
    shop(bo);
    shop(ana);
    miss(ana);
    miss(bo);
    pty_quit(ana);
    pty_quit(bo);
}

static void give_up(struct pty *pty)
{
    pty_press(pty, "Esc");
    pty_click_on(pty, "Give up");
    pty_wait(pty, "Play on");
    pty_press(pty, "Down Enter");
    pty_wait(pty, "Final standings");
}

static void await_no_rooms(void)
{
    for (int64_t deadline = clock_ms() + 60000; real_room_count() > 0; pty_pass(100))
        ck_assert(clock_ms() < deadline);
}

START_TEST(a_challenge_is_answered_withdrawn_or_lapses)
{
    assert_run(ssh_run("eve challenge Ana"), 1, "needs a name");
    assert_run(ssh_run("ana challenge Ana"), 1, "takes two");
    assert_run(ssh_run("ana challenge Cy"), 1, "nobody here has the name 'Cy'");
    assert_run(ssh_run("ana challenge Bo --days 15"), 2, "14");
    assert_run(ssh_run("ana challenge Bo --open"), 2, "either");
    assert_run(ssh_run("ana challenge bo --days 1 --unrated"), 0, "unrated, 1 day a turn");
    ck_assert_str_eq(states("bo challenges"), "challenged");
    assert_run(ssh_run("bo decline Ana"), 0, "");
    assert_run(ssh_run("bo accept Ana"), 1, "no challenge");
    ck_assert_str_eq(states("ana challenges"), "declined");
    assert_run(ssh_run("ana challenge Bo"), 1, "has declined");
    set_hours(25);
    assert_run(ssh_run("ana challenge Bo"), 0, "rated, 3 days a turn");
    assert_run(ssh_run("ana challenge Bo --withdraw"), 0, "");
    assert_run(ssh_run("ana challenge --open"), 0, "open to anyone");
    ck_assert_str_eq(states("bo challenges"), "open");
    assert_run(test_run("admin", "ban", "Ana"), 0, "");
    ck_assert_str_eq(states("bo challenges"), "");
    assert_run(ssh_run("bo accept Ana"), 1, "nobody here");
    assert_run(test_run("admin", "unban", "Ana"), 0, "");
    set_hours(25 + 7 * 24);
    assert_run(ssh_run("bo accept Ana"), 1, "no challenge");
}
END_TEST

START_TEST(each_visit_is_a_move_and_a_waiting_match_has_no_process)
{
    assert_run(ssh_run("ana challenge --open"), 0, "open");
    accept_as("bo accept Ana");

    struct pty *bo = join("bo");
    shop(bo);
    pty_wait(bo, "Ana has 3 days to move");
    pty_type(bo, "tgood \033[1mluck %s\r");
    pty_wait(bo, "Bo: good");
    pty_quit(bo);
    await_no_rooms();
    set_hours(48);
    ck_assert_str_eq(states("bo turns"), "");
    assert_run(ssh_run("ana turns"), 0, " 1 day\n");

    struct pty *ana = ssh_terminal("ana");
    pty_wait(ana, "Your turn against Bo");
    pty_press(ana, "Enter");
    shop(ana);
    pty_wait(ana, "luck %s");
    miss(ana);
    pty_quit(ana);
    ck_assert_str_eq(states("ana turns"), "");

    json_t *turns = gate_json(ssh_run("bo turns --json"));
    const char *room, *deadline;
    time_t when;

    ck_assert(json_unpack(turns, "[{ss ss}]", "code", &room, "deadline", &deadline) == 0);
    ck_assert(calendar_parse(deadline, &when));
    ck_assert_int_lt(labs(when - calendar_now() - 3 * DAY_SECONDS), 600);
    assert_run(run_with("ana notes %s", room), 0, "luck %s");
    assert_run(run_with("eve notes %s", room), 0, "no notes");

    text_format(code, sizeof code, "%s", room);
    json_decref(turns);
    bo = join("bo");
    pty_wait(bo, "Enter skip"); /* Ana's shot is being played */
    pty_wait(bo, "Space fire");
    pty_quit(bo);
}
END_TEST

START_TEST(one_key_goes_on_to_the_next_match_that_waits)
{
    assert_run(ssh_run("eve name Eve"), 0, "Eve");
    assert_run(ssh_run("ana challenge Bo --days 1"), 0, "");
    assert_run(ssh_run("eve challenge Bo --days 2"), 0, "");
    accept_as("bo accept Eve");

    struct pty *bo = ssh_terminal("-t bo accept Ana");
    shop(bo);
    pty_wait(bo, "next match");
    pty_press(bo, "n");
    shop(bo);
    pty_wait(bo, "Eve has 2 days to move");
    pty_press(bo, "n");
    ck_assert_int_eq(pty_wait_exit(bo), 0);
    pty_free(bo);
    ck_assert_str_eq(states("bo challenges"), "their-turn their-turn");
}
END_TEST

START_TEST(time_runs_out_by_the_calendar_whoever_looks)
{
    struct pairing pairing;

    begin("--days 2");
    await_no_rooms();
    set_hours(47);
    ck_assert_str_eq(states("ana turns"), "your-turn");
    set_hours(49);
    assert_run(_i == 2 ? test_run("admin", "stats") : ssh_run(_i ? "eve who" : "bo turns"), 0, "");
    for (int64_t deadline = clock_ms() + 60000;
         pairing_read(&pairing, code) && pairing.due != NOBODY; pty_pass(20))
        ck_assert(clock_ms() < deadline);
    ck_assert_str_eq(states("ana challenges"), "ended");
    assert_run(ssh_run("eve recent"), 0, "Bo won by forfeit");

    struct pty *ana = join("ana");
    pty_wait(ana, "1338 (-162)");
    pty_wait(ana, "1662 (+162)");
    pty_quit(ana);
    ck_assert_str_eq(states("ana challenges"), "");
    ck_assert_str_eq(states("bo challenges"), "ended");
    await_no_rooms();
    set_hours(49 + 31 * 24);
    ck_assert_str_eq(states("bo challenges"), "");
    ck_assert(!pairing_exists(code));
}
END_TEST

START_TEST(a_player_resigns_out_of_turn_and_both_go_into_a_rated_rematch)
{
    begin("");
    assert_run(run_with("bo replay $(ssh -F ssh_config bo replays | grep -o '[0-9-]*%s')", code), 1,
               "opens when it is over");

    struct pty *bo = join("bo");
    pty_wait(bo, "to move");
    give_up(bo);
    pty_wait(bo, "1338 (-162)");
    pty_wait(bo, "rated rematch");
    pty_press(bo, "Tab");
    pty_wait(bo, "Ana is challenged");
    ck_assert_str_eq(states("ana challenges"), "ended challenged");

    struct pty *ana = join("ana");
    pty_wait(ana, "Final standings");
    pty_press(ana, "Tab");
    pty_wait(ana, "Choose a class");
    pty_wait(bo, "Choose a class");
    pty_quit(ana);
    pty_quit(bo);
    assert_run(ssh_run("eve recent"), 0, "Ana won");
    ck_assert_str_eq(states("ana challenges"), "your-turn");
}
END_TEST

/* A referee holds its match for a moment after its room has gone. */
static bool lists_nothing(const void *command)
{
    return !*states(command);
}

START_TEST(a_live_challenge_opens_for_whoever_waits_or_is_dropped_after_a_day)
{
    struct pty *ana = ssh_terminal("-t ana challenge Bo --live --unrated");

    pty_wait(ana, "Stay here");
    assert_run(ssh_run("bo accept Ana"), 0, "join");
    pty_wait(ana, "Waiting for Bo");
    if (_i) {
        struct pty *bo = ssh_terminal("bo");

        pty_click_on(bo, "Your live match with Ana");
        pty_wait(bo, "Choose a class: ");
        pty_wait(ana, "Choose a class: ");
        pty_quit(bo);
    }
    pty_quit(ana);
    await_no_rooms();
    ck_assert_str_eq(states("bo turns"), "live");
    set_hours(25);
    club_await(lists_nothing, "bo challenges", "the end of the challenge");
    assert_run(test_run("admin", "stats", "--json"), 0, "\"matches\": 0");
}
END_TEST

START_TEST(a_match_outlasts_its_referee_its_players_files_and_a_late_restore)
{
    char path[PATH_SIZE];
    struct pairing before;
    struct error error;

    begin("--days 1");
    ck_assert(pairing_read(&before, code));

    struct pty *ana = join("ana");
    miss(ana);
    pty_type(ana, "tyour go\r");
    pty_wait(ana, "Ana: your go");

    struct room room = real_room_find();
    pty_quit(ana);
    real_room_stop(&room, SIGKILL);
    ck_assert(pairing_write(&before, &error)); /* as if it had died just after writing the shot */
    assert_run(test_run("admin", "rename", "Ana", "Anna"), 0, "");
    assert_run(ssh_run("bo turns"), 0, "Anna");

    text_format(path, sizeof path, "%s", real_room_path("backup"));
    assert_run(test_run("admin", "backup", "--whole", path), 0, "");
    ck_assert(folder_remove(real_room_path("far/.local"), &error));
    set_hours(30 * 24);
    assert_run(test_run("admin", "restore", path), 0, "");
    assert_run(ssh_run("bo turns"), 0, " 1 day\n");

    struct pty *bo = join("bo");
    pty_wait(bo, "your go");
    miss(bo);
    pty_quit(bo);
    assert_run(ssh_run("ana turns --json"), 0, "\"turns\": 4");
}
END_TEST

START_TEST(a_match_goes_on_without_the_database_and_counts_once_it_is_back)
{
    char database[PATH_SIZE];

    begin("");
    text_format(database, sizeof database, "%s", real_room_path("far/" GATE_DATABASE));
    ck_assert(rename(database, real_room_path("aside.db")) == 0);
    assert_run(ssh_run("ana turns"), 0, "Bo");

    struct pty *ana = join("ana");
    pty_wait(ana, "Space fire");
    give_up(ana);
    ck_assert(!pty_shows(ana, "Ratings"));
    ck_assert(rename(real_room_path("aside.db"), database) == 0);
    pty_wait(ana, "1338 (-162)");
    pty_quit(ana);
    assert_run(test_run("admin", "stats", "--json"), 0, "\"matches\": 1,");
}
END_TEST

static bool lacks_ana(void *context, const char *path, struct error *error)
{
    size_t size;
    char *bytes = test_read(path, &size);

    (void)context, (void)error;
    for (size_t at = 0; at + 8 <= size; at++)
        ck_assert_msg(memcmp(bytes + at, "a secret", 8) != 0 &&
                          memcmp(bytes + at, "\"Ana\"", 5) != 0,
                      "%s", path);
    free(bytes);
    return true;
}

START_TEST(forgetting_a_visitor_takes_their_challenges_matches_and_notes)
{
    struct error error;

    begin("");
    assert_run(ssh_run("ana challenge --open"), 0, "");

    struct pty *ana = join("ana");
    pty_wait(ana, "Space fire");
    pty_type(ana, "ta secret\r");
    pty_wait(ana, "Ana: a secret");
    assert_run(test_run("admin", "forget", "Ana"), 0, "");
    pty_free(ana);
    ck_assert_str_eq(states("bo challenges"), "");
    ck_assert(folder_walk(real_room_path("far/.local/share"), lacks_ana, NULL, &error));
}
END_TEST

void add_tests(TCase *tests)
{
    sshd_require();
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_test(tests, a_challenge_is_answered_withdrawn_or_lapses);
    tcase_add_test(tests, each_visit_is_a_move_and_a_waiting_match_has_no_process);
    tcase_add_test(tests, one_key_goes_on_to_the_next_match_that_waits);
    tcase_add_loop_test(tests, time_runs_out_by_the_calendar_whoever_looks, 0, 3);
    tcase_add_test(tests, a_player_resigns_out_of_turn_and_both_go_into_a_rated_rematch);
    tcase_add_loop_test(tests, a_live_challenge_opens_for_whoever_waits_or_is_dropped_after_a_day,
                        0, 2);
    tcase_add_test(tests, a_match_outlasts_its_referee_its_players_files_and_a_late_restore);
    tcase_add_test(tests, a_match_goes_on_without_the_database_and_counts_once_it_is_back);
    tcase_add_test(tests, forgetting_a_visitor_takes_their_challenges_matches_and_notes);
}
