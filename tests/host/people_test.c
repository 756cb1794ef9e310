/* What a host's visitors see of one another and do for themselves, through a real sshd. */
#include "base/text.h"
#include "os/child.h"
#include "os/file.h"
#include "support/room/club.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/room/sshd.h"
#include "support/sample.h"

#include <stdlib.h>
#include <string.h>

static void prepare(void)
{
    club_set_days(0);
    sshd_start_gate("--rooms 1");
    real_room_use_home("far");
    assert_run(ssh_run("ana name Ana"), 0, "Ana");
    assert_run(ssh_run("bo name Bo"), 0, "Bo");
}

static void add_cy(void)
{
    assert_run(ssh_run("eve name Cy"), 0, "Cy");
}

/* Runs ssh with `words` and then the word that follows `lead` in what `source` printed. */
static struct process ssh_with(const char *words, struct process source, const char *lead)
{
    char *word = real_room_word_after(source.out, lead), text[256];

    text_format(text, sizeof text, "%s %s", words, word);
    free(word);
    test_process_free(&source);
    return ssh_run(text);
}

/* The path of a file in the home of the visitor called Ana. It lasts until the next call. */
static const char *anas_file(const char *relative)
{
    static char path[PATH_SIZE];
    json_t *visitors = gate_json(test_run("admin", "visitors", "--json")), *visitor;
    struct error error;
    size_t i;

    json_array_foreach (visitors, i, visitor)
        if (strcmp(json_string_value(json_object_get(visitor, "name")), "Ana") == 0)
            text_format(path, sizeof path, "%s/%s/.local/share/neodeol/%s",
                        real_room_path("far/.local/share/neodeol/visitors"),
                        json_string_value(json_object_get(visitor, "id")), relative);
    json_decref(visitors);
    ck_assert(file_make_parents(path, &error));
    return path;
}

START_TEST(a_player_has_a_record_and_a_score_against_the_reader)
{
    add_cy();
    club_store_duel("duel-1", "Ana", "Bo");
    club_store_duel("duel-2", "Ana", "Bo");
    club_store_duel("duel-3", "Bo", "Ana");
    club_store_duel("duel-4", "Ana", "Cy");
    club_store_sample("secret", PENDING_PRIVATE);
    assert_run(ssh_run("bo player ana"), 0, "3 of 4");
    assert_run(ssh_run("bo player ana"), 0, "1 won, 2 lost, 0 drawn");
    assert_run(ssh_run("bo player Cy"), 0, "no public match yet");
    assert_run(ssh_run("bo player Nemo"), 1, "no player here is called 'Nemo'");

    json_t *own = gate_json(ssh_run("bo player --json"));
    ck_assert(json_is_null(json_object_get(own, "against")));
    ck_assert_uint_eq(json_array_size(json_object_get(own, "recent")), 3);
    ck_assert_uint_eq(json_array_size(json_object_get(own, "ratings")), 4);
    ck_assert(json_equal(json_array_get(json_object_get(own, "ratings"), 3),
                         json_object_get(own, "rating")));
    json_decref(own);
    assert_run(test_run("admin", "ban", "Cy"), 0, "");
    assert_run(ssh_run("bo player Cy"), 1, "no player here");
}
END_TEST

START_TEST(every_row_of_a_table_opens)
{
    add_cy();
    club_store_duel("duel-1", "Ana", "Bo");
    club_store_sample("three", PENDING_MATCH);
    club_store_run("daily-1", PENDING_DAILY, "Cy", 777);

    struct pty *bo = ssh_terminal("bo");
    pty_click_on(bo, "Scores");
    pty_wait(bo, "other tables");
    pty_press(bo,
              "Right Right Enter"); /* past today's run, to the row that leads to past dailies */
    pty_click_on(bo, "Cy, 777");
    pty_wait(bo, "The dailies of");
    pty_press(bo, "Enter");
    pty_wait(bo, "You against them");
    pty_press(bo, "q q q Home Enter");
    pty_wait(bo, "Provisional rating");
    pty_click_on(bo, "Challenge this player");
    pty_wait_gone(bo, "Challenge this player");
    pty_press(bo, "Esc");
    pty_click_on(bo, "Ana, Bo, Cy");
    pty_click_on(bo, "Watch the best shot");
    pty_wait(bo, "urn 5");
    pty_quit(bo);
}
END_TEST

START_TEST(past_dailies_can_be_seen)
{
    club_store_run("daily-1", PENDING_DAILY, "Ana", 300);
    club_store_run("daily-2", PENDING_DAILY, "Bo", 400);
    assert_run(ssh_run("bo dailies today --json"), 0, "\"id\": null");
    club_set_days(1);
    club_store_run("daily-3", PENDING_DAILY, "Ana", 500);
    assert_run(ssh_run("bo dailies"), 0, "Bo, 400");
    assert_run(ssh_run("bo dailies --limit 1"), 0, "Ana, 500");
    assert_run(ssh_run("bo dailies yesterday"), 0, "daily-1");
    assert_run(ssh_with("bo dailies", ssh_run("bo dailies"), "best\n"), 0, "500");
    assert_run(ssh_run("bo dailies 2027-02-30"), 1, "a day is YYYY-MM-DD");
}
END_TEST

/* The first key names the visitor's home, so unlinking that one differs from unlinking the second.
 */
START_TEST(a_key_is_listed_and_once_unlinked_is_a_stranger)
{
    const char *kept = _i ? "eve" : "ana", *lost = _i ? "ana" : "eve";
    char words[256], line[256], fingerprint[64];

    club_store_duel("duel-1", "Ana", "Bo");
    sample_write(anas_file("replays/mine.ndr"), SAMPLE_LINES);
    assert_run(ssh_with("eve link", ssh_run("ana link"), "    link"), 0, "linked");
    text_format(words, sizeof words, "%s.key.pub", lost);
    child_first_line(line, sizeof line, (const char *const[]){"ssh-keygen", "-lf", words, NULL});
    ck_assert_int_eq(sscanf(line, "%*d %63s", fingerprint), 1);
    assert_run(ssh_run("ana keys"), 0, fingerprint);

    struct pty *thief = ssh_terminal(lost);
    pty_wait(thief, "On now");
    text_format(words, sizeof words, "%s unlink %s", lost, fingerprint);
    assert_run(ssh_run(words), 1, "you are using that key");
    text_format(words, sizeof words, "bo unlink %s", fingerprint);
    assert_run(ssh_run(words), 1, "not the fingerprint of one of your keys");
    text_format(words, sizeof words, "%s unlink %.20s", kept, fingerprint);
    assert_run(ssh_run(words), 0, "no longer yours");
    pty_wait_exit(thief);
    pty_free(thief);

    text_format(words, sizeof words, "%s name", lost);
    assert_run(ssh_run(words), 0, "no name");
    assert_run(test_run("admin", "forget", fingerprint), 0, "");
    text_format(words, sizeof words, "%s replays", kept);
    assert_run(ssh_run(words), 0, "mine");
    text_format(words, sizeof words, "%s keys --json", kept);

    json_t *keys = gate_json(ssh_run(words));
    ck_assert_uint_eq(json_array_size(keys), 1);
    json_decref(keys);
}
END_TEST

START_TEST(a_visitor_closes_their_own_room_and_nobody_elses)
{
    char words[64];

    assert_run(ssh_run("ana host --detach"), 0, "join");
    assert_run(ssh_run("ana host --detach"), 1, "as many rooms");

    struct room room = real_room_find();
    text_format(words, sizeof words, "bo close %s", room.code);
    assert_run(ssh_run(words), 1, "only whoever opened");
    text_format(words, sizeof words, "ana close %s", room.code);
    assert_run(ssh_run(words), 0, "closed");
    ck_assert_uint_eq(real_room_count(), 0);
}
END_TEST

START_TEST(a_visitor_downloads_their_files_and_looks_back_with_no_path_of_the_host)
{
    assert_run(ssh_run("ana download"), 0, "nothing in the Workshop");
    test_write(anas_file("maps/my hill.json"), "{\"title\": \"Hill\"}");
    test_write(anas_file("ai/brute.json"), "{\"title\": \"Brute\"}");
    assert_run(ssh_run("ana download"), 0, "my hill\nai:brute\n");
    assert_run(ssh_run("ana download my hill"), 0, "{\"title\": \"Hill\"}");
    assert_run(ssh_run("ana download ai:brute"), 0, "Brute");
    assert_run(ssh_run("bo download ai:brute"), 1, "you have made nothing called");
    assert_run(ssh_run("ana download ../ai/brute"), 1, "you have made nothing called");
    assert_run(ssh_run("ana show ai:hard"), 0, "Seldom misses");

    sample_write(anas_file("replays/mine.ndr"), SAMPLE_LINES);
    assert_run(ssh_run("ana replays --best"), 0, "replay --turn 5 mine\n");

    struct process best = ssh_run("ana replays --best --json");
    ck_assert(strstr(best.out, "mine") && !strstr(best.out, "visitors/"));
    test_process_free(&best);

    struct pty *ana = ssh_terminal("-t ana neodeol replay --turn 13 mine"),
               *late = ssh_terminal("-t ana replay --turn 99 mine");
    pty_wait(ana, "urn 13");
    pty_wait(late, "mine: there is no turn 99");
    pty_quit(ana);
    pty_free(late);
}
END_TEST

START_TEST(whoever_is_watched_sees_so)
{
    struct pty *ana =
        ssh_terminal(_i ? "-t ana expedition --class scout"
                        : "-t ana host --seats 2 --rules classic --no-shop --aim-time 0 ai:idle");
    char words[64] = "-t bo watch Ana";

    if (_i) {
        pty_wait(ana, "go there");
        pty_press(ana, "Enter");
        pty_wait(ana, "look ahead");
        pty_press(ana, "Enter");
    }
    pty_wait(ana, "Space fire");
    if (!_i)
        text_format(words, sizeof words, "-t bo watch %s", real_room_find().code);

    struct pty *bo = ssh_terminal(words);
    pty_wait(ana, "1 watching");
    pty_quit(bo);
    pty_wait_gone(ana, "watching");
    pty_quit(ana);
}
END_TEST

START_TEST(a_team_talks_among_itself)
{
    struct pty *ana = ssh_terminal(
                   "-t ana host --seats 3 --teams 1,1,2 --rules classic --no-shop --aim-time 0"),
               *others[2];
    char words[64];

    pty_wait(ana, "waiting for a friend");
    for (int i = 0; i < 2; i++) {
        text_format(words, sizeof words, "-t %s join %s", i ? "eve" : "bo", real_room_find().code);
        others[i] = ssh_terminal(words);
        pty_wait(others[i], i ? "'s turn" : "team chat");
    }
    pty_wait(ana, "'s turn");
    pty_type(ana, "Tthe prop\r");
    pty_wait(others[0], "Ana (to the team): the prop");
    pty_type(ana, "tgood luck\r");
    pty_press(others[1], "T");
    pty_wait(others[1], "No other person is on your team.");
    pty_wait(others[1], "good luck");
    ck_assert(!strstr(pty_output(others[1]), "prop"));
    pty_quit(others[0]);
    pty_quit(others[1]);
    pty_quit(ana);
}
END_TEST

START_TEST(a_visitor_plays_the_puzzles_and_names_no_file)
{
    struct pty *ana = ssh_terminal("-t ana puzzle ledge");

    pty_wait(ana, "Space fire");
    pty_quit(ana);
    assert_run(ssh_run("ana puzzle --list --json"), 0, "\"ledge\"");
    test_write("far/mine.json", "{}");
    assert_run(ssh_run("ana puzzle ./mine.json"), 2, "unknown puzzle");
}
END_TEST

void add_tests(TCase *tests)
{
    sshd_require();
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_test(tests, a_player_has_a_record_and_a_score_against_the_reader);
    tcase_add_test(tests, every_row_of_a_table_opens);
    tcase_add_test(tests, past_dailies_can_be_seen);
    tcase_add_loop_test(tests, a_key_is_listed_and_once_unlinked_is_a_stranger, 0, 2);
    tcase_add_test(tests, a_visitor_closes_their_own_room_and_nobody_elses);
    tcase_add_test(tests, a_visitor_downloads_their_files_and_looks_back_with_no_path_of_the_host);
    tcase_add_loop_test(tests, whoever_is_watched_sees_so, 0, 2);
    tcase_add_test(tests, a_team_talks_among_itself);
    tcase_add_test(tests, a_visitor_plays_the_puzzles_and_names_no_file);
}
