/* The puzzles and the editors, as a player sees them. */
#include "base/text.h"
#include "format/builtin.h"
#include "format/parse.h"
#include "game/content.h"
#include "game/own_files.h"
#include "ground/ground.h"
#include "library/library.h"
#include "os/file.h"
#include "support/room/real_room.h"
#include "support/term/pty.h"
#include "support/test.h"
#include "workshop/draft.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

static void fire_first_solution(struct pty *pty)
{
    json_t *file = builtin_parse(builtin_at("puzzles", 0));
    char keys[32];
    int angle, power;

    json_unpack(file, "{s:{s:[{s:i, s:i}]}}", "puzzle", "solution", "angle", &angle, "power",
                &power);
    text_format(keys, sizeof keys, ":%d.%d %d\r", angle / 10, angle % 10, power);
    pty_wait(pty, "Destroy the target with 1 shot.");
    pty_type(pty, keys);
    pty_wait(pty, "Solved with 1 shot.");
    json_decref(file);
}

START_TEST(a_puzzle_is_failed_retried_and_solved)
{
    struct pty *pty = pty_run("puzzle");

    pty_wait(pty, "0 of 46 solved");
    pty_press(pty, "Enter");
    pty_wait(pty, "Shot 1/1");
    pty_type(pty, ":170 1500\r");
    pty_wait(pty, "Cut the thin neck");
    pty_press(pty, "r");
    fire_first_solution(pty);
    pty_wait(pty, "next");
    pty_press(pty, "Enter");
    pty_wait(pty, "Destroy all the targets");
    pty_quit(pty);
    assert_run(test_run("puzzle", "--list"), 0, "solved with 1 shot");
}
END_TEST

START_TEST(a_twist_is_hinted_at_only_after_three_tries)
{
    struct pty *pty = pty_run("puzzle", "chute");

    pty_wait(pty, "Shot 1/1");
    pty_press(pty, "n");
    pty_wait(pty, "A hint comes after 2 more tries.");
    pty_press(pty, "r");
    pty_wait(pty, "POWER");
    pty_press(pty, "n");
    pty_wait(pty, "A hint comes after 1 more try.");
    pty_press(pty, "r");
    pty_wait(pty, "POWER");
    pty_press(pty, "n");
    pty_wait(pty, "The near hopper");
    pty_quit(pty);
}
END_TEST

static int cell_of(const char *map, int x, int y)
{
    struct process process = test_run("map", "--map", map, "--grid");

    ck_assert_msg(process.status == 0, "%s", process.err);
    int cell = (unsigned char)process.out[y * GRID_WIDTH + x];

    test_process_free(&process);
    return cell;
}

static void save(struct pty *pty)
{
    pty_wait(pty, ".json *");
    pty_press(pty, "s");
    pty_wait_gone(pty, ".json *");
}

START_TEST(painting_undoing_settling_and_placing)
{
    struct pty *pty = pty_run("edit", "--new", "map", "m.json");

    pty_wait(pty, "x 480  y 270");
    pty_press(pty, "5 Enter");
    save(pty);
    ck_assert_int_eq(cell_of("m.json", 480, 270), BEDROCK);
    pty_press(pty, "u");
    save(pty);
    ck_assert_int_eq(cell_of("m.json", 480, 270), EMPTY);
    pty_click_on(pty, "sand");
    pty_click(pty, 20, 5);
    save(pty);
    struct process check = test_run("check", "m.json");

    assert_contains(check.err, "not at rest");
    test_process_free(&check);
    pty_press(pty, "e Tab Tab Tab Tab Tab Tab Enter End End Enter t");
    pty_wait(pty, "Round 1/1");
    pty_press(pty, "Esc");
    pty_click_on(pty, "Leave");
    pty_wait(pty, "This is not saved");
    pty_press(pty, "y");
    save(pty);
    pty_quit(pty);
    check = test_run("check", "m.json");
    ck_assert_str_eq(check.err, "");
    test_process_free(&check);
}
END_TEST

START_TEST(saving_keeps_all_that_the_file_said)
{
    struct error error;
    struct stat status;
    json_t *before = parse_file(test_source("tests/fuzz/map/all.json"), 4096, &error);

    json_object_set_new(before, "unknown", json_string("kept"));
    json_dump_file(before, "m.json", 0);
    chmod("m.json", 0640);
    struct pty *pty = pty_run("edit", "m.json");

    pty_wait(pty, "unknown");
    pty_press(pty, "Enter");
    save(pty);
    pty_quit(pty);
    json_t *after = parse_file("m.json", 1 << 20, &error);

    ck_assert_int_eq(json_object_del(before, "painted") + json_object_del(after, "painted"), 0);
    ck_assert(json_equal(before, after));
    ck_assert(stat("m.json", &status) == 0 && (status.st_mode & 0777) == 0640);
    json_decref(before);
    json_decref(after);
}
END_TEST

START_TEST(a_hang_up_leaves_a_recovery_copy)
{
    test_write("m.json", "{\"ground\": {\"art\": [\"\", \"\", \"#\"]}}");
    struct pty *pty = pty_run("edit", "m.json");

    pty_wait(pty, "brush");
    pty_press(pty, "5 Enter");
    pty_wait(pty, "m.json *");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_free(pty);
    ck_assert_int_eq(cell_of("m.json", 480, 270), EMPTY);
    pty = pty_run("edit", "./m.json");
    pty_wait(pty, "never saved");
    pty_press(pty, "Enter");
    save(pty);
    pty_quit(pty);
    ck_assert_int_eq(cell_of("m.json", 480, 270), BEDROCK);
    ck_assert_uint_eq(own_files_bytes(), 0);
}
END_TEST

static void paint_and_hang_up(struct pty *pty)
{
    pty_wait(pty, "brush");
    pty_press(pty, "5 Enter");
    pty_wait(pty, "m.json *");
    pty_press(pty, "Esc");
    pty_wait(pty, "Properties");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_free(pty);
}

START_TEST(a_new_file_is_recovered_by_its_name_alone)
{
    paint_and_hang_up(pty_run("edit", "--new", "map", "m.json"));

    struct pty *pty = pty_run("edit", "m.json");
    pty_wait(pty, "never saved");
    pty_press(pty, "Enter");
    save(pty);
    pty_quit(pty);
    ck_assert_int_eq(cell_of("m.json", 480, 270), BEDROCK);
}
END_TEST

START_TEST(a_recovery_copy_outlives_another_editor_and_asks_before_it_overwrites)
{
    test_write("m.json", "{\"ground\": {\"art\": [\"\", \"\", \"#\"]}}");
    struct pty *other = pty_run("edit", "m.json");

    pty_wait(other, "brush");
    paint_and_hang_up(pty_run("edit", "m.json"));
    pty_press(other, "1 Enter");
    save(other);
    pty_quit(other);

    struct pty *pty = pty_run("edit", "m.json");
    pty_wait(pty, "since they were made");
    pty_press(pty, "Enter s");
    pty_wait(pty, "Overwrite it");
    pty_free(pty);
}
END_TEST

static bool has_recovery_copy(struct pty *pty, const void *context)
{
    glob_t found;
    bool has = glob(".local/state/neodeol/recovery/*.json", 0, NULL, &found) == 0;

    (void)pty;
    (void)context;
    globfree(&found);
    return has;
}

START_TEST(a_second_editor_leaves_a_live_ones_recovery_copy_alone)
{
    test_write("m.json", "{\"ground\": {\"art\": [\"\", \"\", \"#\"]}}");
    struct pty *live = pty_run("edit", "m.json");

    pty_wait(live, "brush");
    pty_press(live, "5 Enter");
    pty_wait_until(live, has_recovery_copy, NULL, "a recovery copy");

    struct pty *pty = pty_run("edit", "m.json");
    pty_wait(pty, "brush");
    ck_assert(!pty_shows(pty, "never saved"));
    pty_quit(pty);
    pty_free(live);
    pty = pty_run("edit", "m.json");
    pty_wait(pty, "never saved");
    pty_free(pty);
}
END_TEST

START_TEST(an_editor_says_when_it_can_keep_no_recovery_copy)
{
    test_write(".local", "");
    struct pty *pty = pty_run("edit", "--new", "map", "m.json");

    pty_wait(pty, "brush");
    pty_press(pty, "5 Enter");
    pty_wait(pty, "No recovery copy");
    pty_free(pty);
}
END_TEST

START_TEST(a_map_that_moves_takes_its_picture_and_a_free_name)
{
    assert_run(test_run("map", "--map", "dunes", "--png", "hill.png"), 0, "");

    struct pty *pty = pty_run("edit", "hill.png");
    pty_wait(pty, "brush");
    pty_press(pty, "Esc");
    pty_wait(pty, "Properties");
    pty_press(pty, "Down Down Down Down Down Enter");
    pty_type(pty, "Canyon\r");
    pty_wait(pty, "is taken");
    pty_type(pty, "s \r");
    pty_wait(pty, "Saved Canyons.json");
    pty_quit(pty);
    ck_assert_int_eq(cell_of("canyons", 480, GRID_HEIGHT - 1), BEDROCK);
}
END_TEST

START_TEST(a_file_that_changed_is_not_overwritten_unasked)
{
    static const char theirs[] = "{\"extends\": \"easy\"}";
    struct pty *pty = pty_run("edit", "--from", "ai:hard", "o.json");

    save(pty);
    test_write("o.json", theirs);
    pty_press(pty, "Down x s");
    pty_wait(pty, "changed on disk");
    pty_press(pty, "Enter");
    pty_type(pty, "p.json\r");
    pty_wait(pty, "Saved p.json");
    pty_quit(pty);
    char *text = test_read("o.json", NULL);

    ck_assert_str_eq(text, theirs);
    free(text);
}
END_TEST

START_TEST(a_tree_is_changed_stepped_through_and_tried)
{
    struct pty *pty = pty_run("edit", "--new", "opponent", "o.json");

    pty_wait(pty, "Runs its children in order");
    pty_press(pty, "Down Down Down");
    pty_wait(pty, "low: 0 to 120");
    pty_press(pty, "a");
    pty_wait(pty, "Swaps its child");
    pty_press(pty, "Enter");
    pty_wait(pty, "1 mistake");
    pty_press(pty, "u .");
    pty_wait(pty, "Blackboard");
    pty_press(pty, ".");
    pty_wait(pty, "succeeded");
    pty_wait(pty, "running");
    pty_press(pty, ". . .");
    pty_wait(pty, "It fires");
    pty_press(pty, "q t");
    pty_wait(pty, "Against whom?");
    pty_press(pty, "Down Down Down Down Down Down Down Down Down Down Enter");
    pty_wait(pty, "20 of 20 played");
    pty_wait(pty, "would probably win");
    pty_quit(pty);
}
END_TEST

/* Opens the editor on p.json, which is the first puzzle without its solution. */
static struct pty *edit_unsolved_puzzle(void)
{
    json_t *file = builtin_parse(builtin_at("puzzles", 0));

    json_object_del(json_object_get(file, "puzzle"), "solution");
    json_dump_file(file, "p.json", 0);
    json_decref(file);
    return pty_run("edit", "p.json");
}

/* Saves p.json and quits. `check` would warn of a puzzle that had no solution. */
static void save_puzzle_with_no_warning(struct pty *pty)
{
    save(pty);
    pty_quit(pty);
    struct process check = test_run("check", "p.json");

    ck_assert_str_eq(check.err, "");
    test_process_free(&check);
}

START_TEST(solving_a_puzzle_in_the_test_records_its_solution)
{
    struct pty *pty = edit_unsolved_puzzle();

    pty_wait(pty, "brush");
    pty_press(pty, "t");
    fire_first_solution(pty);
    pty_wait(pty, "next");
    pty_press(pty, "Enter");
    save_puzzle_with_no_warning(pty);
}
END_TEST

START_TEST(the_solver_records_a_solution_on_a_key)
{
    struct pty *pty = edit_unsolved_puzzle();

    pty_wait(pty, "v solve");
    pty_press(pty, "v");
    pty_wait(pty, "Shell > collapse > fall");
    pty_press(pty, "Enter");
    save_puzzle_with_no_warning(pty);
}
END_TEST

START_TEST(a_map_from_the_workshop_is_offered_and_carried_into_a_room)
{
    struct pty *pty = pty_start(&(struct pty_options){0}, (const char *const[]){NULL});

    pty_click_on(pty, "Workshop");
    pty_click_on(pty, "New map");
    pty_click_on(pty, "Level ground");
    pty_wait(pty, "Its name");
    pty_type(pty, "../x\r");
    pty_wait(pty, "no slash");
    pty_press(pty, "Ctrl-U");
    pty_type(pty, "plain\r");
    pty_wait(pty, "brush");
    pty_quit(pty);
    struct name_list maps;

    own_files_list(&maps, "maps");
    ck_assert_str_eq(maps.names[maps.count - 1], "plain");
    struct room room = real_room_host("--map", "plain", "--detach", "--classes", "scout", NO_CLOCK,
                                      "--seats", "2", "ai:1");

    real_room_use_home("guest");
    pty = pty_run("join", room.code);
    pty_wait(pty, "guest's turn");
    pty_quit(pty);
}
END_TEST

START_TEST(a_visitor_has_no_paths_and_an_allowance)
{
    struct header header;
    struct draft draft;
    struct error error;
    char path[PATH_SIZE];

    test_write("m.json", "{\"ground\": {\"art\": [\"\", \"#\"]}}");
    header_init(&header);
    own_files_confine();
    ck_assert_int_eq(content_map(&header, "./m.json", &error), LOOKUP_UNKNOWN);
    ck_assert_int_eq(content_rules(&header, "m", &error), LOOKUP_UNKNOWN);
    ck_assert_int_eq(content_opponent(&header.seats[0], "./m.json", &error), LOOKUP_UNKNOWN);
    library_limit(1024);
    own_file_path(path, "ai", "big", &error);
    draft_init(&draft, path, FILE_OPPONENT, builtin_parse(builtin_find("ai", "master")));
    ck_assert(!draft_save(&draft, path, &error));
    assert_contains(error.text, "1 KiB allowed");
    draft_free(&draft);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, a_puzzle_is_failed_retried_and_solved);
    tcase_add_test(tests, a_twist_is_hinted_at_only_after_three_tries);
    tcase_add_test(tests, painting_undoing_settling_and_placing);
    tcase_add_test(tests, saving_keeps_all_that_the_file_said);
    tcase_add_test(tests, a_second_editor_leaves_a_live_ones_recovery_copy_alone);
    tcase_add_test(tests, an_editor_says_when_it_can_keep_no_recovery_copy);
    tcase_add_test(tests, a_hang_up_leaves_a_recovery_copy);
    tcase_add_test(tests, a_new_file_is_recovered_by_its_name_alone);
    tcase_add_test(tests, a_recovery_copy_outlives_another_editor_and_asks_before_it_overwrites);
    tcase_add_test(tests, a_map_that_moves_takes_its_picture_and_a_free_name);
    tcase_add_test(tests, a_file_that_changed_is_not_overwritten_unasked);
    tcase_add_test(tests, a_tree_is_changed_stepped_through_and_tried);
    tcase_add_test(tests, solving_a_puzzle_in_the_test_records_its_solution);
    tcase_add_test(tests, the_solver_records_a_solution_on_a_key);
    tcase_add_test(tests, a_map_from_the_workshop_is_offered_and_carried_into_a_room);
    tcase_add_test(tests, a_visitor_has_no_paths_and_an_allowance);
}
