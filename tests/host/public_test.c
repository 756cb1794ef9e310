/* A public host as its visitors and its operator meet it. sshd_test.c has it behind a real sshd.
 */
#include "base/text.h"
#include "host/database.h"
#include "os/file.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/run_player.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLUB "gate", "--content", "club", "--log", "gate.txt"
#define PRIVATE_HOST "host --rules brief --seed 1 --rounds 1 --no-shop --aim-time 0"
#define HOST PRIVATE_HOST " --public"

static void prepare(void)
{
    struct error error;

    ck_assert(file_make_parents("club/rules/x", &error) &&
              rename(BRIEF_RULES, "club/rules/brief.json") == 0);
    assert_run(gate_command("ana", "name Ana", CLUB), 0, "Ana");
    assert_run(gate_command("bo", "name Bo", CLUB), 0, "Bo");
}

static const char *with(const char *words, const char *word)
{
    static char text[256];

    text_format(text, sizeof text, "%s %s", words, word);
    return text;
}

static int count_of(const char *name)
{
    json_t *counts = gate_json(test_run("admin", "stats", "--json"));
    int count = (int)json_integer_value(json_object_get(counts, name));

    json_decref(counts);
    return count;
}

static char code[CODE_SIZE];

static void meet(const char *host, struct pty **ana, struct pty **bo)
{
    *ana = gate_visit("ana", host, CLUB);
    pty_wait(*ana, "waiting for a friend");

    char *word = real_room_word_after(pty_text(*ana), "Room");
    text_format(code, sizeof code, "%s", word);
    free(word);
    *bo = gate_visit("bo", with("join --name Ana", code), CLUB);
    if (strstr(host, "unlisted")) {
        word = real_room_word_after(pty_text(*ana), "the secret");
        pty_wait(*bo, "Its secret");
        pty_type(*bo, with("", word));
        pty_press(*bo, "Enter");
        free(word);
    }
    pty_wait(*bo, "Ana's turn");
}

static void play_out(struct pty *ana, struct pty *bo)
{
    real_room_miss(ana);
    real_room_resign(bo);
    pty_wait(ana, "rematch");
    pty_quit(ana);
    pty_quit(bo);
}

static bool is_counted(struct pty *pty, const void *context)
{
    (void)pty, (void)context;
    return count_of("matches") > 0;
}

START_TEST(a_public_match_is_listed_for_anyone_and_an_unlisted_one_is_not)
{
    struct pty *ana, *bo;

    meet(PRIVATE_HOST " --unlisted", &ana, &bo);
    play_out(ana, bo);
    assert_run(gate_command("cy", "recent", CLUB), 0, "Nothing");
    meet(HOST, &ana, &bo);
    play_out(ana, bo);

    json_t *recent = gate_json(gate_command("cy", "recent --json", CLUB));
    const char *id = json_string_value(json_object_get(json_array_get(recent, 0), "id"));
    ck_assert_uint_eq(json_array_size(recent), 1);
    assert_run(gate_command("cy", "recent", CLUB), 0, "Ana, Bo  Ana won");
    assert_run(gate_command("cy", with("replay", id), CLUB), 0, "\"neodeol\":4");
    assert_run(gate_command("cy", with("export", id), CLUB), 0, "\"version\"");
    assert_run(gate_command("cy", with("export --gif --size 96", id), CLUB), 0, "GIF89a");

    struct process report = gate_command("cy", with("report --json", id), CLUB);
    ck_assert(!strstr(report.out, real_room_path("")));
    assert_run(report, 0, "\"Bo\"");
    assert_run(gate_command("cy", "scores --json", CLUB), 0, "\"ladder\": []");
    ck_assert_int_eq(count_of("matches"), 2);

    assert_run(test_run("admin", "forget", "bo"), 0, "");
    assert_run(gate_command("cy", "recent", CLUB), 0, "Ana, Guest");
    assert_run(gate_command("cy", with("replay", id), CLUB), 1, "no replay");
    assert_run(gate_command("bo", "replays", CLUB), 0, "No matches");
    json_decref(recent);
}
END_TEST

START_TEST(a_host_counts_a_match_that_a_player_gives_up)
{
    struct pty *ana, *bo;

    meet(HOST, &ana, &bo);
    real_room_miss(ana);
    pty_wait(ana, "Bo's turn");
    pty_press(ana, "Esc");
    pty_click_on(ana, "Give up");
    pty_wait(ana, "Play on");
    pty_press(ana, "Down Enter");
    pty_wait(bo, "Final standings");
    pty_quit(ana);
    pty_quit(bo);

    json_t *recent = gate_json(gate_command("cy", "recent --json", CLUB));
    const char *id = json_string_value(json_object_get(json_array_get(recent, 0), "id"));
    ck_assert_int_eq(count_of("matches"), 1);
    assert_run(gate_command("cy", "recent", CLUB), 0, "Bo won");
    assert_run(gate_command("cy", with("replay", id), CLUB), 0, "\"t\":\"resign\",\"slot\":0");
    json_decref(recent);
}
END_TEST

START_TEST(a_result_waits_for_a_database_that_is_locked_or_damaged)
{
    struct database *lock = NULL;
    struct pty *ana, *bo;
    struct error error;

    if (_i == 0) {
        database_begin(lock = database_open(0));
    } else {
        ck_assert_int_eq(rename(GATE_DATABASE "-wal", "wal") + rename(GATE_DATABASE, "whole"), 0);
        test_write(GATE_DATABASE, "This is no database, but it is long enough to be read as one.");
    }
    meet(HOST " --name Ana", &ana, &bo);
    play_out(ana, bo);
    if (lock) {
        ck_assert(database_close(lock, &error));
    } else {
        assert_run(gate_command("cy", "scores", CLUB), 1, "records cannot be used");
        unlink(GATE_DATABASE "-shm");
        ck_assert_int_eq(rename("wal", GATE_DATABASE "-wal") + rename("whole", GATE_DATABASE), 0);
    }
    ana = gate_visit("ana", "", CLUB);
    pty_wait(ana, "Play anyone");
    pty_wait_until(ana, is_counted, NULL, "the result");
    pty_quit(ana);
    assert_run(gate_command("cy", "recent", CLUB), 0, "Ana won");
    ck_assert_int_eq(count_of("matches"), 1);
}
END_TEST

START_TEST(a_slow_match_tells_whose_turn_it_is_and_reopens_for_its_players)
{
    struct pty *ana, *bo;

    meet(HOST " --stand-in never", &ana, &bo);
    pty_quit(bo);
    real_room_miss(ana);
    pty_wait(ana, "Bo's turn");
    pty_quit(ana);

    struct room room = real_room_find();
    real_room_stop(&room, _i ? SIGKILL : SIGTERM);

    struct pty *cy = gate_visit("cy", with("join", code), CLUB);
    ck_assert_int_eq(pty_wait_exit(cy), 1);
    pty_free(cy);

    bo = gate_visit("bo", "", CLUB);
    pty_click_on(bo, with("Your turn in", code));
    real_room_resign(bo);
    pty_wait(bo, "rematch");
    pty_quit(bo);
    assert_run(gate_command("cy", "recent", CLUB), 0, "Ana won");
}
END_TEST

START_TEST(an_owner_mutes_locks_and_removes_and_the_operator_closes)
{
    struct pty *ana, *bo;

    meet(HOST, &ana, &bo);
    pty_press(ana, "% Enter Enter");
    pty_wait(ana, "muted");
    pty_press(bo, "t b o o Enter");
    pty_wait(bo, "Bo: boo");
    pty_press(ana, "Down Enter");
    pty_wait(ana, "Unlock the room");
    ck_assert(!strstr(pty_output(ana), "boo"));

    struct pty *cy = gate_visit("cy", with("watch", code), CLUB);
    pty_wait_exit(cy);
    assert_contains(pty_text(cy), "the room is locked");
    pty_free(cy);

    pty_press(ana, "Enter Up Enter Down Enter");
    pty_wait_exit(bo);
    assert_contains(pty_text(bo), "has removed you");
    pty_free(bo);
    bo = gate_visit("bo", with("watch", code), CLUB);
    ck_assert_int_eq(pty_wait_exit(bo), 1);
    pty_free(bo);

    assert_run(test_run("admin", "close", code), 0, "");
    pty_wait_exit(ana);
    assert_contains(pty_text(ana), "operator has closed");
    pty_free(ana);
}
END_TEST

START_TEST(a_second_key_is_linked_once_and_shares_a_ban)
{
    struct process offer = gate_command("ana", "link", CLUB);
    char *secret = real_room_word_after(offer.out, "    link");

    assert_run(gate_command("cy", "name ＡＮＡ", CLUB), 1, "is taken");
    assert_run(gate_command("cy", "link BBBB-BBBB-BBBB", CLUB), 1, "wrong");
    assert_run(gate_command("cy", with("link", secret), CLUB), 0, "linked");
    assert_run(gate_command("cy", "name", CLUB), 0, "Ana");
    assert_run(gate_command("di", with("link", secret), CLUB), 1, "used");
    test_process_free(&offer);
    free(secret);

    struct pty *ana = gate_visit("ana", "", CLUB);
    pty_wait(ana, "Play anyone");
    assert_run(test_run("admin", "ban", "ana"), 0, "");
    ck_assert_int_eq(pty_wait_exit(ana), 128 + SIGTERM);
    pty_free(ana);
    assert_run(gate_command("cy", "who", CLUB), 1, "banned");
    assert_run(test_run("admin", "rename", "Ana", "Anya"), 0, "");
    assert_run(test_run("admin", "unban", "anya"), 0, "");
    assert_run(gate_command("cy", "who", CLUB), 0, "Anya");
    assert_run(test_run("admin", "ban", "nobody"), 1, "no visitor");
    assert_run(test_run("admin", "backup", "copy.db"), 0, "");

    struct database *copy = database_open_at("copy.db", database_steps, 0);
    struct error error;
    ck_assert_int_eq(database_number(copy, "SELECT count(*) FROM keys", ""), 4);
    ck_assert(database_close(copy, &error));
}
END_TEST

START_TEST(a_full_host_turns_newcomers_away_and_lets_players_back)
{
    struct pty *ana, *bo;

    meet(HOST, &ana, &bo);
    assert_run(gate_command("cy", "who", CLUB, "--max-connections", "2"), 1, "this host is full");
    assert_run(gate_command("bo", "who", CLUB, "--max-connections", "2"), 0, "Ana");
    assert_run(gate_command("cy", "host", CLUB, "--max-rooms", "1"), 1, "all the rooms");
    assert_run(gate_command("cy", "x\n\033[2J\"", CLUB), 2, "only the game");
    play_out(ana, bo);

    char *log = test_read("gate.txt", NULL);
    assert_contains(log, "Z refusal {");
    assert_contains(log, "Z match {");
    assert_contains(log, "\"command\":\"x??[2J\\\"\"}\n");
    free(log);
}
END_TEST

START_TEST(a_full_archive_drops_replays_and_keeps_results)
{
    struct pty *ana = gate_visit("ana", HOST " --seats 2 ai:idle", CLUB, "--archive", "0");

    real_room_resign(ana);
    pty_wait(ana, "rematch");
    pty_quit(ana);
    assert_run(gate_command("cy", "recent", CLUB), 0, "no replay is kept");
    ck_assert_int_eq(count_of("archiveBytes"), 0);
}
END_TEST

START_TEST(a_run_can_be_watched_and_is_listed_but_a_daily_one_stays_secret)
{
    struct pty *ana = gate_visit(
        "ana", _i ? "expedition --class scout --daily" : "expedition --class scout", CLUB);

    run_player_set_out(ana);
    assert_run(gate_command("bo", "who", CLUB), 0, _i ? "Ana\n" : "Ana, on an expedition");
    if (_i == 0) {
        struct pty *bo = gate_visit("bo", "watch ana", CLUB);

        pty_wait(bo, "Ana's turn");
        pty_press(ana, "n");
        pty_wait_gone(bo, "Ana's turn");
        pty_quit(bo);
        assert_run(gate_command("ana", "watchable no", CLUB), 0, "");
        assert_run(gate_command("bo", "who", CLUB), 0, "Ana\n");
    }
    run_player_lose(ana);
    pty_quit(ana);

    json_t *scores = gate_json(gate_command("bo", "scores --json", CLUB)),
           *own = gate_json(gate_command("ana", "replays --json", CLUB));
    const char *id = json_string_value(json_object_get(json_array_get(own, 0), "id"));
    ck_assert_uint_eq(json_array_size(json_object_get(scores, _i ? "daily" : "expeditions")), 1);
    assert_run(gate_command("bo", with("replay", id), CLUB), _i, "");
    assert_run(gate_command("ana", with("replay", id), CLUB), _i, _i ? "until the day ends" : "");
    ck_assert(json_is_null(json_object_get(json_array_get(own, 0), "mapSeed")) == _i);
    json_decref(scores);
    json_decref(own);
}
END_TEST

START_TEST(names_of_other_scripts_are_kept_and_the_operators_slips_are_told)
{
    assert_run(gate_command("ana", "name O'Neil", "gate"), 0, "is O'Neil.");
    assert_run(gate_command("ana", "name नमस्ते", "gate"), 0, "is नमस्ते.");
    assert_run(test_run("admin", "ban", "SHA256:typo"), 1, "43 characters");
    assert_run(test_run("admin", "backup", "none/b.db"), 1, "none/b.db: No such file");

    struct process process = gate_command("ana", "who", "gate", "--log", "none/log");
    assert_contains(process.err, "log cannot be written");
    test_process_free(&process);
    assert_run(gate_command("ana", "who", "gate", "--log", "log", "--motd", "none"), 0, "");

    char *log = test_read("log", NULL);
    assert_contains(log, "none: No such file");
    free(log);
}
END_TEST

void add_tests(TCase *tests)
{
    gate_require();
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_test(tests, a_public_match_is_listed_for_anyone_and_an_unlisted_one_is_not);
    tcase_add_test(tests, a_host_counts_a_match_that_a_player_gives_up);
    tcase_add_loop_test(tests, a_result_waits_for_a_database_that_is_locked_or_damaged, 0, 2);
    tcase_add_loop_test(tests, a_slow_match_tells_whose_turn_it_is_and_reopens_for_its_players, 0,
                        2);
    tcase_add_test(tests, an_owner_mutes_locks_and_removes_and_the_operator_closes);
    tcase_add_test(tests, a_second_key_is_linked_once_and_shares_a_ban);
    tcase_add_test(tests, a_full_host_turns_newcomers_away_and_lets_players_back);
    tcase_add_test(tests, a_full_archive_drops_replays_and_keeps_results);
    tcase_add_loop_test(tests, a_run_can_be_watched_and_is_listed_but_a_daily_one_stays_secret, 0,
                        2);
    tcase_add_test(tests, names_of_other_scripts_are_kept_and_the_operators_slips_are_told);
}
