/* The solver of puzzles, as `solve`, `check` and the daily puzzle use it. */
#include "base/text.h"
#include "format/builtin.h"
#include "history/cache_folder.h"
#include "modes/puzzle/daily_cache.h"
#include "modes/puzzle/puzzle.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define FLOOR "{\"box\": [0, 470, 960, 70], \"material\": \"bedrock\"}"
#define HARD(box) ", {\"box\": [" box "], \"material\": \"bedrock\"}"
#define STONE(box) ", {\"box\": [" box "], \"material\": \"rock\"}"

static void write_puzzle(const char *shapes, const char *spawns, const char *puzzle)
{
    char text[2048];

    text_format(text, sizeof text,
                "{\"shapes\": [" FLOOR
                "%s], \"spawns\": [%s], \"puzzle\": {\"rules\": \"frontier@2\", %s}}",
                shapes, spawns, puzzle);
    test_write("p.json", text);
}

/* Checks the members that every verdict has, and returns it. */
static json_t *verdict_of(struct process process)
{
    json_t *verdict = json_loads(process.out, 0, NULL), *solutions;
    double share;
    int solvable;

    ck_assert_msg(process.status == 0, "%s", process.err);
    ck_assert_int_eq(json_unpack(verdict, "{s:b, s:f, s:o}", "solvable", &solvable, "share", &share,
                                 "solutions", &solutions),
                     0);
    ck_assert_int_eq(solvable, json_array_size(solutions) > 0);
    ck_assert(share >= 0 && share <= 1);
    test_process_free(&process);
    return verdict;
}

static json_t *solve(const char *name)
{
    return verdict_of(test_run("solve", name, "--json", "--effort", "1"));
}

static bool says(const json_t *verdict, const char *member)
{
    return json_is_true(json_object_get(verdict, member));
}

static double share_of(const json_t *verdict)
{
    return json_real_value(json_object_get(verdict, "share"));
}

static json_t *first_solution(const json_t *verdict, const char *member)
{
    return json_object_get(json_array_get(json_object_get(verdict, "solutions"), 0), member);
}

static void assert_causes(const json_t *verdict, const char *expected)
{
    char *causes = json_dumps(first_solution(verdict, "causes"), JSON_COMPACT);

    ck_assert_pstr_eq(causes, expected);
    free(causes);
}

/* Writes a verdict's first solution into p.json, and has `check` play it. */
static void assert_check_accepts(const json_t *verdict)
{
    json_t *file = json_load_file("p.json", 0, NULL);

    json_object_set(json_object_get(file, "puzzle"), "solution", first_solution(verdict, "shots"));
    json_dump_file(file, "p.json", 0);
    json_decref(file);

    struct process check = test_run("check", "p.json");
    ck_assert_str_eq(check.err, "");
    test_process_free(&check);
}

static void assert_check_warns(const char *warning)
{
    struct process check = test_run("check", "p.json");

    ck_assert_int_eq(check.status, 0);
    assert_contains(check.err, warning);
    test_process_free(&check);
}

START_TEST(it_finds_the_chain_of_causes_and_charts_it)
{
    json_t *verdict = solve("ledge@1");

    assert_causes(verdict, "[\"shell\",\"collapse\",\"fall\"]");
    ck_assert(share_of(verdict) > 0.005 && share_of(verdict) < 0.05);
    ck_assert(!says(verdict, "waiting") && !says(verdict, "directHit"));
    json_decref(verdict);
    assert_run(test_run("solve", "ledge@1"), 0, "AAAA");
}
END_TEST

/* The player stands on a post and would not survive a move, so there is one station. */
START_TEST(its_share_is_that_of_playing_every_shot)
{
    write_puzzle(HARD("66, 300, 14, 170") HARD("800, 200, 40, 270") STONE("600, 280, 200, 20"),
                 "{\"x\": 73, \"hp\": 1}, {\"x\": 620, \"hp\": 30}", "\"shots\": 1");

    json_t *verdict = solve("p.json");
    struct lab *lab = calloc(1, sizeof *lab);
    struct position *start = calloc(1, sizeof *start);
    struct script script = {.count = 1};
    struct header header;
    struct error error;
    int solving = 0;

    header_init(&header);
    puzzle_find(&header, "p.json", &error);

    struct game *game = puzzle_game(&header, "", &error);
    match_copy(&start->match, &game->match);
    for (int aim = 0; aim < AIMS; aim++) {
        options_aim(&script.turns[0], aim);
        solving += lab_solves(lab, start, &script);
    }
    ck_assert_int_gt(solving, 5);
    ck_assert_double_eq_tol(share_of(verdict) * AIMS, solving, 2 + solving / 5.0);
    game_free(game);
    header_free(&header);
    free(start);
    free(lab);
    json_decref(verdict);
}
END_TEST

START_TEST(the_number_of_processes_changes_nothing)
{
    struct process one = test_run("solve", "span@1", "--effort", "1", "--jobs", "1");
    struct process three = test_run("solve", "span@1", "--effort", "1", "--jobs", "3");

    assert_contains(one.out, "The effort ran out");
    ck_assert_str_eq(one.out, three.out);
    test_process_free(&one);
    test_process_free(&three);
}
END_TEST

START_TEST(it_says_when_waiting_is_enough)
{
    write_puzzle(
        HARD("600, 400, 20, 70")
            HARD("800, 400, 20, 70") ", {\"box\": [620, 430, 180, 40], \"material\": \"water\"}",
        "{\"x\": 80}, {\"x\": 700, \"hp\": 30}", "\"shots\": 3");

    json_t *verdict = solve("p.json");
    ck_assert(says(verdict, "waiting"));
    ck_assert(share_of(verdict) > 0.9);
    assert_run(test_run("solve", "p.json"), 0, "Waiting is enough");
    assert_check_warns("waiting is enough");
    json_decref(verdict);
}
END_TEST

START_TEST(it_says_when_direct_hits_are_enough)
{
    write_puzzle("", "{\"x\": 80}, {\"x\": 700, \"hp\": 25}", "\"shots\": 4");

    json_t *verdict = solve("p.json");
    ck_assert(says(verdict, "directHit") && !says(verdict, "waiting"));
    assert_check_warns("a direct hit is enough");
    json_decref(verdict);
}
END_TEST

START_TEST(it_says_when_nothing_solves_it)
{
    write_puzzle("", "{\"x\": 80}, {\"x\": 700, \"hp\": 900}", "\"shots\": 1");

    json_t *verdict = solve("p.json");
    ck_assert(!says(verdict, "solvable"));
    ck_assert(share_of(verdict) == 0);
    assert_run(test_run("solve", "p.json"), 0, "No shot that was tried solves it.");
    json_decref(verdict);
}
END_TEST

START_TEST(it_finds_two_cuts_of_which_the_first_does_nothing)
{
    write_puzzle(HARD("300, 260, 40, 210") HARD("800, 260, 40, 210") STONE("340, 280, 460, 20")
                     STONE("480, 280, 180, 70"),
                 "{\"x\": 80}, {\"x\": 570, \"hp\": 40}", "\"shots\": 2");

    json_t *verdict = solve("p.json");
    ck_assert_uint_eq(json_array_size(first_solution(verdict, "shots")), 2);
    assert_causes(verdict, "[\"shell\",\"collapse\",\"fall\"]");
    assert_check_accepts(verdict);
    json_decref(verdict);
}
END_TEST

START_TEST(it_finds_a_move_and_a_weapon)
{
    write_puzzle(HARD("0, 440, 130, 12") HARD("220, 300, 20, 170") STONE("600, 240, 200, 20")
                     STONE("664, 240, 72, 230"),
                 "{\"x\": 80, \"y\": 460}, {\"x\": 610, \"hp\": 40}, {\"x\": 790, \"hp\": 40}",
                 "\"shots\": 1, \"stock\": {\"solvent\": 1}");

    json_t *verdict = verdict_of(test_run("solve", "p.json", "--json"));
    json_t *shot = json_array_get(first_solution(verdict, "shots"), 0);

    ck_assert_pstr_eq(json_string_value(json_object_get(shot, "weapon")), "solvent");
    ck_assert(json_integer_value(json_object_get(shot, "drive")) > 0 ||
              json_object_get(shot, "jumps"));
    assert_check_accepts(verdict);
    json_decref(verdict);
}
END_TEST

START_TEST(it_finds_the_way_to_a_flag)
{
    json_t *file = builtin_parse(builtin_find("puzzles", "leap@1"));

    json_object_del(json_object_get(file, "puzzle"), "solution");
    json_dump_file(file, "p.json", 0);
    json_decref(file);

    json_t *verdict = solve("p.json");
    assert_causes(verdict, "[\"shockwave\"]");
    assert_check_accepts(verdict);
    json_decref(verdict);
}
END_TEST

START_TEST(bad_input_is_named)
{
    write_puzzle("", "{\"x\": 80}, {\"x\": 700}", "\"stock\": {\"spoon\": 1}");
    assert_run(test_run("solve", "p.json"), 1, "p.json: $.puzzle.stock");
    assert_run(test_run("solve", "nonesuch"), 2, "unknown puzzle 'nonesuch'");
    assert_run(test_run("solve", "viaduct"), 1, "no puzzle");
    assert_run(test_run("solve", "ledge", "--effort", "0"), 2, "--effort");
    assert_run(test_run("solve", "daily-2999-01-01"), 1, "has not come yet");
    assert_run(test_run("solve", "daily-2020-02-30"), 2, "unknown puzzle");
}
END_TEST

START_TEST(a_terminal_is_shown_the_progress)
{
    struct pty *pty = pty_run("solve", "ledge@1");

    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "/100");
    pty_free(pty);
}
END_TEST

static struct game *open_daily(const char *name)
{
    struct header header;
    struct error error;

    header_init(&header);
    ck_assert_msg(puzzle_find(&header, name, &error) == LOOKUP_FOUND, "%s", error.text);

    struct game *game = puzzle_game(&header, "Ana", &error);
    header_free(&header);
    return game;
}

/* Whatever changes this CRC gives players on different releases different daily puzzles. */
START_TEST(a_daily_puzzle_is_proved_and_the_same_on_every_machine)
{
    struct game *game = open_daily("daily-2020-02-29");
    char *file = json_dumps(game->header.map_file, JSON_COMPACT | JSON_SORT_KEYS);
    struct error error;

    ck_assert_msg(puzzle_play_solution(game, &error), "%s", error.text);
    ck_assert(puzzle_is_solved(game));
    ck_assert_int_eq(game->match.turn, 2);
    ck_assert_uint_eq(crc32(0, (const Bytef *)file, (uInt)strlen(file)), 0x8021CC76);
    free(file);
    game_free(game);
}
END_TEST

static char *dump_daily(const char *name)
{
    struct game *game = open_daily(name);
    char *file = json_dumps(game->header.map_file, JSON_COMPACT);

    game_free(game);
    return file;
}

START_TEST(a_daily_puzzle_is_kept_and_a_wrong_one_is_made_again)
{
    static const char name[] = "daily-2020-02-29";

    ck_assert(daily_cache_lacks(name));

    char *made = dump_daily(name);
    ck_assert(!daily_cache_lacks(name) && daily_cache_lacks("daily-2020-03-01"));

    char *kept = dump_daily(name);
    ck_assert_str_eq(kept, made);

    json_t *wrong = json_loads(made, 0, NULL);
    json_array_remove(json_object_get(json_object_get(wrong, "puzzle"), "solution"), 1);

    char *text = json_dumps(wrong, 0);
    cache_folder_write(name, text, strlen(text));

    char *again = dump_daily(name);
    ck_assert_str_eq(again, made);
    json_decref(wrong);
    free(again);
    free(text);
    free(kept);
    free(made);
}
END_TEST

START_TEST(the_list_says_that_the_daily_puzzle_is_being_made)
{
    struct pty *pty = pty_run("puzzle");

    pty_wait(pty, "The daily puzzle");
    pty_press(pty, "Up");
    pty_wait(pty, "A new puzzle every day");
    pty_press(pty, "Enter");
    pty_wait(pty, "Shot 1/2");
    assert_contains(pty_output(pty), "Making the daily puzzle");
    pty_free(pty);
}
END_TEST

static void type_shot(struct pty *pty, const struct game *game, const json_t *shot)
{
    int angle = (int)json_integer_value(json_object_get(shot, "angle"));
    int weapon = rules_find_weapon(game->rules, json_string_value(json_object_get(shot, "weapon")));
    char keys[32];

    text_format(keys, sizeof keys, "%s:%d.%d %d\r", weapon ? "\t" : "", angle / 10, angle % 10,
                (int)json_integer_value(json_object_get(shot, "power")));
    pty_type(pty, keys);
}

/* The second case plays it on a public host, whose table it then enters. */
START_TEST(the_daily_puzzle_counts_tries_and_ends_with_three_lines)
{
    char today[KEY_SIZE], lines[200];

    puzzle_name_today(today);

    struct game *game = open_daily(today);
    const json_t *solution =
        json_object_get(json_object_get(game->header.map_file, "puzzle"), "solution");
    struct pty *pty =
        _i ? gate_visit("ana", "puzzle --daily", "gate") : pty_run("puzzle", "--daily");

    pty_wait(pty, "Shot 1/2");
    pty_press(pty, "n");
    pty_wait(pty, "try again");
    pty_press(pty, "r");
    pty_wait(pty, "Shot 1/2");
    type_shot(pty, game, json_array_get(solution, 0));
    pty_wait(pty, "try again");
    type_shot(pty, game, json_array_get(solution, 1));
    pty_wait(pty, "x#  Solved on try 2.");
    pty_press(pty, "Enter");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    text_format(lines, sizeof lines,
                "Neodeol daily puzzle %s\r\nx#  Solved on try 2.\r\nneodeol puzzle %s\r\n",
                strchr(today, '-') + 1, today);
    assert_contains(pty_output(pty), lines);
    if (_i) {
        assert_run(gate_command("ana", "name Ana", "gate"), 0, "Ana");
        assert_run(gate_command("bo", "scores --json", "gate"), 0, "\"tries\": 2");
        assert_run(gate_command("bo", "dailies", "gate"), 0, "Ana, in 2 tries");
    }
    pty_free(pty);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    gate_require();
    tcase_add_test(tests, it_finds_the_chain_of_causes_and_charts_it);
    tcase_add_test(tests, its_share_is_that_of_playing_every_shot);
    tcase_add_test(tests, the_number_of_processes_changes_nothing);
    tcase_add_test(tests, it_says_when_waiting_is_enough);
    tcase_add_test(tests, it_says_when_direct_hits_are_enough);
    tcase_add_test(tests, it_says_when_nothing_solves_it);
    tcase_add_test(tests, it_finds_two_cuts_of_which_the_first_does_nothing);
    tcase_add_test(tests, it_finds_a_move_and_a_weapon);
    tcase_add_test(tests, it_finds_the_way_to_a_flag);
    tcase_add_test(tests, bad_input_is_named);
    tcase_add_test(tests, a_terminal_is_shown_the_progress);
    tcase_add_test(tests, a_daily_puzzle_is_proved_and_the_same_on_every_machine);
    tcase_add_test(tests, a_daily_puzzle_is_kept_and_a_wrong_one_is_made_again);
    tcase_add_test(tests, the_list_says_that_the_daily_puzzle_is_being_made);
    tcase_add_loop_test(tests, the_daily_puzzle_counts_tries_and_ends_with_three_lines, 0, 2);
}
