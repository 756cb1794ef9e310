/* `neodeol arena`, through the real binary. */
#include "support/test.h"

#include "arena/arena.h"
#include "base/arith.h"

#include <stdlib.h>
#include <string.h>

#define SHORT_ARENA "arena", "--map", "peaks", "--rounds", "1"

/* The results without the times, which alone differ between runs. */
static json_t *results_of(struct process process)
{
    json_t *json = json_loads(process.out, 0, NULL);

    ck_assert_msg(process.status == 0 && json, "%s%s", process.out, process.err);
    ck_assert_int_eq(json_object_del(json, "timing"), 0);
    test_process_free(&process);
    return json;
}

static json_t *of_player(const json_t *results, size_t player, const char *key)
{
    return json_object_get(json_array_get(json_object_get(results, "players"), player), key);
}

static json_int_t sum_of(const json_t *object, const char *member)
{
    json_int_t sum = 0;
    const char *key;
    json_t *value;

    json_object_foreach ((json_t *)object, key, value)
        sum += json_integer_value(member ? json_object_get(value, member) : value);
    return sum;
}

START_TEST(results_add_up_and_are_the_same_for_any_jobs)
{
    json_t *one = results_of(test_run(SHORT_ARENA, "--json", "--matches=5", "ai:hard", "ai:easy"));
    json_t *three = results_of(
        test_run(SHORT_ARENA, "--json", "--matches=5", "--jobs=3", "ai:hard", "ai:easy"));
    json_int_t wins = json_integer_value(of_player(one, 0, "wins"));

    ck_assert(json_equal(one, three));
    ck_assert_int_ge(wins, 4);
    ck_assert_int_eq(wins + json_integer_value(of_player(one, 1, "wins")) +
                         json_integer_value(json_object_get(one, "draws")),
                     5);
    ck_assert_int_eq(sum_of(of_player(one, 0, "causes"), NULL),
                     json_integer_value(of_player(one, 0, "damage")));
    ck_assert_int_eq(sum_of(of_player(one, 0, "weapons"), "shots"),
                     json_integer_value(of_player(one, 0, "shots")));
    json_decref(one);
    json_decref(three);
}
END_TEST

START_TEST(seats_are_rotated_so_that_twins_break_even)
{
    json_t *json = results_of(test_run(SHORT_ARENA, "--json", "--matches=6", "ai:hard", "ai:hard"));

    ck_assert(json_equal(of_player(json, 0, "wins"), of_player(json, 1, "wins")));
    ck_assert(json_equal(of_player(json, 0, "weapons"), of_player(json, 1, "weapons")));
    json_decref(json);
}
END_TEST

START_TEST(allies_win_together)
{
    json_t *json = results_of(test_run(SHORT_ARENA, "--json", "--matches=4", "--teams=1,2,2,1",
                                       "ai:hard", "ai:easy", "ai:easy", "ai:hard"));

    ck_assert_int_ge(json_integer_value(of_player(json, 0, "wins")), 3);
    ck_assert(json_equal(of_player(json, 0, "wins"), of_player(json, 3, "wins")));
    json_decref(json);
}
END_TEST

START_TEST(the_report_and_the_explanation_read_well)
{
    static const char *const parts[] = {
        "match 2: seed 9 on peaks",
        "round 1, turn 1: Hard fires ",
        "\n    fire: ",
        "2 matches of 1 round",
        "reached the turn cap",
        "95% interval",
        "  that hit",
        "  by burial",
        "\n  shell ",
        "99th percentile",
    };
    struct process process =
        test_run(SHORT_ARENA, "--matches=2", "--seed=9", "--explain", "ai:hard", "ai:normal");

    ck_assert_int_eq(process.status, 0);
    ck_assert_str_eq(process.err, "");
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_contains(process.out, parts[i]);
    test_process_free(&process);
}
END_TEST

START_TEST(recordings_hold_a_custom_opponent_whole)
{
    test_write("own.json", "{\"extends\": \"hard\", \"title\": \"Own\"}");
    json_decref(results_of(
        test_run(SHORT_ARENA, "--json", "--matches=2", "--record=a/b", "ai:own.json", "ai:hard")));
    ck_assert_int_eq(remove("own.json"), 0);

    struct process process = test_run("verify", "a/b/seed-1-2.ndr");
    ck_assert_msg(process.status == 0, "%s", process.err);
    test_process_free(&process);
}
END_TEST

START_TEST(a_second_run_into_one_directory_loses_nothing)
{
    for (int i = 0; i < 2; i++)
        json_decref(results_of(test_run(SHORT_ARENA, "--json", "--matches=1", "--record=kept",
                                        i ? "ai:normal" : "ai:hard", "ai:hard")));

    char *first = test_read("kept/seed-1-1.ndr", NULL);
    char *second = test_read("kept/seed-1-1.2.ndr", NULL);
    ck_assert_ptr_null(strstr(first, "normal"));
    assert_contains(second, "normal");
    free(first);
    free(second);
}
END_TEST

static const struct {
    const char *argv[6];
    int status;
    const char *says;
} refusals[] = {
    {{"arena", "ai:hard"}, 2, "arena"},
    {{"arena", "ai:hard", "Ana"}, 2, "'Ana' is no computer player"},
    {{"arena", "ai:hard", "ai:expert"}, 2, "unknown opponent 'expert'"},
    {{"arena", "--matches=0", "ai:hard", "ai:hard"}, 2, "--matches"},
    {{"arena", "--jobs=many", "ai:hard", "ai:hard"}, 2, "--jobs"},
    {{"arena", "--map=moon", "ai:hard", "ai:hard"}, 2, "unknown landscape or map 'moon'"},
    {{"arena", "ai:hard", "ai:absent.json"}, 1, "absent.json"},
    {{"arena", "--record=/dev/null/x", "--jobs=2", "ai:hard", "ai:hard"}, 1, "/dev/null"},
};

START_TEST(a_refusal_is_one_line)
{
    struct process process = test_run_with(NULL, refusals[_i].argv);

    ck_assert_int_eq(process.status, refusals[_i].status);
    assert_contains(process.err, refusals[_i].says);
    ck_assert_str_eq(strchr(process.err, '\n'), "\n");
    ck_assert_str_eq(process.out, "");
    test_process_free(&process);
}
END_TEST

START_TEST(an_interval_counts_a_repeated_match_once)
{
    static const struct {
        const char *argv[8];
        int distinct;
    } cases[] = {
        {{"ai:easy", "ai:easy"}, 4},
        {{"ai:easy", "ai:normal"}, 8},
        {{"--teams=1,1,2,2", "ai:easy", "ai:easy", "ai:easy", "ai:easy"}, 4},
    };
    const char *const *more = cases[_i].argv;
    json_t *results = results_of(test_run(SHORT_ARENA, "--json", "--matches=8", more[0], more[1],
                                          more[2], more[3], more[4]));
    const json_t *interval = of_player(results, 0, "winInterval");
    double low, high;

    ck_assert_int_eq(json_integer_value(json_object_get(results, "repeats")),
                     8 - cases[_i].distinct);
    arena_interval(json_real_value(of_player(results, 0, "winRate")), cases[_i].distinct, &low,
                   &high);
    ck_assert_double_eq_tol(json_real_value(json_array_get(interval, 0)), low, 1e-5);
    ck_assert_double_eq_tol(json_real_value(json_array_get(interval, 1)), high, 1e-5);
    json_decref(results);
}
END_TEST

/* On this ground both tanks come to the foot of a wall, where every usual shot would backfire. */
START_TEST(a_tank_under_a_wall_finds_room_to_shoot)
{
    struct process process =
        test_run("arena", "--mode=conquest", "--rules=frontier", "--map=peaks", "--seed=2249667270",
                 "--matches=2", "--explain", "ai:4", "ai:2");
    int held[2] = {0};
    char *rest;

    ck_assert_int_eq(process.status, 0);
    assert_contains(process.out, "Bramble does not fire");
    for (char *line = strtok_r(process.out, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        int *streak = &held[strstr(line, "Bramble") != NULL];

        if (strncmp(line, "round ", strlen("round ")) == 0)
            *streak = strstr(line, "does not fire") ? *streak + 1 : 0;
        ck_assert_msg(*streak < 6, "%s, for the sixth turn running", line);
    }
    test_process_free(&process);
}
END_TEST

START_TEST(intervals_are_wilsons)
{
    double low, high;

    arena_interval(0.75, 200, &low, &high);
    ck_assert_double_eq_tol(low, 0.6857, 1e-4);
    ck_assert_double_eq_tol(high, 0.8049, 1e-4);
    arena_interval(0, 10, &low, &high);
    ck_assert_double_eq_tol(low, 0, 1e-9);
    ck_assert_double_eq_tol(high, 0.2775, 1e-4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, results_add_up_and_are_the_same_for_any_jobs);
    tcase_add_test(tests, seats_are_rotated_so_that_twins_break_even);
    tcase_add_test(tests, allies_win_together);
    tcase_add_test(tests, the_report_and_the_explanation_read_well);
    tcase_add_test(tests, recordings_hold_a_custom_opponent_whole);
    tcase_add_test(tests, a_second_run_into_one_directory_loses_nothing);
    tcase_add_loop_test(tests, a_refusal_is_one_line, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, an_interval_counts_a_repeated_match_once, 0, 3);
    tcase_add_test(tests, a_tank_under_a_wall_finds_room_to_shoot);
    tcase_add_test(tests, intervals_are_wilsons);
}
