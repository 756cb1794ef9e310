/* The bots in data/examples play whole matches. Skipped without Python. */
#include "support/test.h"

#include <jansson.h>
#include <stdlib.h>

#define LOB "bot:python3 \"$EXAMPLES/lob.py\""
#define GUNNER "bot:python3 \"$EXAMPLES/gunner.py\""
#define ARENA "arena", "--json", "--bot-time", "60000"

/* Checks that the first player, a bot, played without a fault, and returns its wins. */
static int wins_of(struct process process)
{
    json_t *results = json_loads(process.out, 0, NULL);
    int wins, faults;

    ck_assert_msg(process.status == 0 && !*process.err, "%s", process.err);
    ck_assert_int_eq(
        json_unpack(results, "{s[{si si}]}", "players", "wins", &wins, "faults", &faults), 0);
    ck_assert_int_eq(faults, 0);
    json_decref(results);
    test_process_free(&process);
    return wins;
}

START_TEST(the_short_one_beats_the_easy_opponent)
{
    setenv("EXAMPLES", test_source("data/examples"), 1);
    ck_assert_int_eq(wins_of(test_run(ARENA, "--rules", "standard", "--map", "dunes", "--rounds",
                                      "3", "--matches", "2", LOB, "ai:easy")),
                     2);
}
END_TEST

/* To tell it from rank 4 takes more matches than a test has time for: docs/opponents.md has those.
 */
START_TEST(the_long_one_beats_the_first_rival_with_the_same_error)
{
    setenv("EXAMPLES", test_source("data/examples"), 1);
    ck_assert_int_ge(wins_of(test_run(ARENA, "--same-error", "--rules", "frontier@1", "--map",
                                      "dunes", "--matches", "4", "--jobs", "2", GUNNER, "ai:1")),
                     3);
}
END_TEST

void add_tests(TCase *tests)
{
    test_require_program("python3");
    tcase_add_test(tests, the_short_one_beats_the_easy_opponent);
    tcase_add_test(tests, the_long_one_beats_the_first_rival_with_the_same_error);
}
