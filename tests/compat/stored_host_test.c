/* The data folder of a public host that ran release 1.2, against today's binary. */
#include "support/json_compare.h"
#include "support/release.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/sim/flat_match.h"

#include <string.h>

/* `wanted` is JSON in which apostrophes stand for quotation marks. */
static void assert_lists(const char *command, const char *wanted)
{
    json_t *now = gate_json(gate_command("bo", command, "gate")), *then = flat_match_json(wanted);

    assert_json_includes(now, then, command);
    json_decref(now);
    json_decref(then);
}

START_TEST(visitors_keep_their_names_keys_and_bans)
{
    assert_run(gate_command("ana", "name", "gate"), 0, "Ana");
    assert_run(gate_command("ana-laptop", "name", "gate"), 0, "Ana");
    assert_run(gate_command("bo", "name", "gate"), 0, "보라");
    assert_run(gate_command("bo", "name ANA", "gate"), 1, "is taken");
    assert_run(gate_command("eve", "who", "gate"), 1, "banned");
    assert_run(test_run("admin", "unban", "eve"), 0, "");
    assert_run(gate_command("eve", "name", "gate"), 0, "Eve");
}
END_TEST

START_TEST(results_stay_counted_once)
{
    assert_lists("scores --json", "{'ladder': [{'name': 'Ana', 'rating': 1516, 'wins': 1},"
                                  "            {'name': '보라', 'rating': 1484, 'wins': 0}],"
                                  " 'expeditions': [{'name': 'Ana', 'score': 0}]}");
    assert_lists("recent --json",
                 "[{'id': '" RELEASE_HOST_RUN "'}, {'id': '" RELEASE_HOST_DUEL "'}]");

    json_t *counts = gate_json(test_run("admin", "stats", "--json"));
    ck_assert_int_eq(json_integer_value(json_object_get(counts, "matches")), 1);
    ck_assert_int_eq(json_integer_value(json_object_get(counts, "runs")), 1);
    json_decref(counts);
}
END_TEST

START_TEST(the_archive_and_the_visitors_libraries_are_served)
{
    assert_run(gate_command("bo", "report " RELEASE_HOST_RUN, "gate"), 0, "Ana");
    assert_run(gate_command("bo", "replay " RELEASE_HOST_DUEL, "gate"), 0, "\"scores\":[2040,0]");
    assert_run(gate_command("ana-laptop", "replays", "gate"), 0, RELEASE_HOST_RUN);
}
END_TEST

START_TEST(the_unfinished_match_reopens_for_its_players)
{
    struct pty *bo = gate_visit("bo", "", "gate");

    pty_click_on(bo, "Your turn in " RELEASE_HOST_CODE);
    real_room_miss(bo);

    struct pty *ana = gate_visit("ana-laptop", "join " RELEASE_HOST_CODE, "gate");
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    pty_quit(ana);
    pty_quit(bo);
    assert_run(gate_command("ana", "report " RELEASE_HOST_MATCH, "gate"), 0, "3 turns");
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, release_install_host, NULL);
    tcase_add_test(tests, visitors_keep_their_names_keys_and_bans);
    tcase_add_test(tests, results_stay_counted_once);
    tcase_add_test(tests, the_archive_and_the_visitors_libraries_are_served);
    tcase_add_test(tests, the_unfinished_match_reopens_for_its_players);
}
