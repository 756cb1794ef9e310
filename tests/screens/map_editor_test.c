/* The map editor's tools and forms, as a maker uses them. */
#include "format/map/map_file.h"
#include "format/parse.h"
#include "support/room/real_room.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdlib.h>

/* At 80 by 24 the cursor starts at 480, 270, and an arrow moves it by 14 cells. */
static struct pty *edit(const char *map)
{
    if (map)
        test_write("m.json", map);

    struct pty *pty = map ? pty_run("edit", "m.json") : pty_run("edit", "--new", "map", "m.json");
    pty_wait(pty, "x 480  y 270");
    return pty;
}

/* Saves and quits, and returns the file. */
static json_t *saved_file(struct pty *pty)
{
    struct error error;

    pty_press(pty, "s");
    pty_wait(pty, "Saved m.json");
    pty_quit(pty);
    return parse_file("m.json", MAP_MAX_BYTES, &error);
}

/* Saves and quits, and returns the map as it is drawn, to free(). */
static struct map *saved_map(struct pty *pty)
{
    struct problems problems = {0};
    struct error error;
    json_t *file = saved_file(pty);
    struct map *map = map_file_load(file, &problems);

    ck_assert_msg(problems_finish(&problems, &error), "%s", error.text);
    json_decref(file);
    return map;
}

static int cell(const struct map *map, int x, int y)
{
    uint8_t row[GRID_WIDTH];

    ground_read_row(&map->ground, y, row);
    return row[x];
}

START_TEST(a_line_and_a_box_go_from_one_spot_to_another)
{
    struct pty *pty = edit(NULL);

    pty_press(pty, "Tab 8 Enter End Enter Tab 5 PageUp Enter Right Right Down Down Enter");
    pty_press(pty, "Home Home Enter Home");
    pty_wait(pty, "to here");
    pty_press(pty, "Esc");
    pty_wait(pty, "from here");

    struct map *map = saved_map(pty);
    ck_assert_int_eq(cell(map, 540, 270), TIMBER);
    ck_assert_int_eq(cell(map, 540, 280), EMPTY);
    ck_assert_int_eq(cell(map, 592, 158), BEDROCK);
    ck_assert_int_eq(cell(map, 620, 186), BEDROCK);
    ck_assert_int_eq(cell(map, 621, 186), EMPTY);
    ck_assert_int_eq(cell(map, 350, 186), EMPTY);
    free(map);
}
END_TEST

START_TEST(a_drag_is_one_box_and_one_change)
{
    struct pty *pty = edit(NULL);

    pty_click_on(pty, "box");
    pty_type(pty, "\033[<0;31;6M\033[<32;36;7M\033[<32;51;9M\033[<0;51;9m");
    pty_press(pty, "u u");
    pty_wait(pty, "nothing to undo");
    pty_press(pty, "U");

    struct map *map = saved_map(pty);
    ck_assert_int_eq(cell(map, 380, 190), ROCK);
    ck_assert_int_eq(cell(map, 600, 130), ROCK);
    ck_assert_int_eq(cell(map, 480, 240), EMPTY);
    free(map);
}
END_TEST

START_TEST(a_map_that_was_emptied_opens_again)
{
    struct pty *pty =
        edit("{\"title\": \"Bare\", \"painted\": {\"top\": 270, \"art\": [\"480?r\"]}}");

    pty_press(pty, "0 Enter");
    json_decref(saved_file(pty));
    assert_run(test_run("check", "m.json"), 1, "the map has no ground at all");
    pty = pty_run("edit", "m.json");
    pty_wait(pty, "x 480  y 270");
    pty_quit(pty);
}
END_TEST

START_TEST(timber_and_oil_are_painted_burning_or_not)
{
    struct pty *pty = edit(NULL);

    pty_press(pty, "8 Enter End 8");
    pty_wait(pty, "burning timber");
    pty_press(pty, "Enter End 9 Enter End 9 Enter");

    struct map *map = saved_map(pty);
    ck_assert_int_eq(cell(map, 480, 270), TIMBER);
    ck_assert_int_eq(cell(map, 592, 270), BURNING_TIMBER);
    ck_assert_int_eq(cell(map, 704, 270), OIL);
    ck_assert_int_eq(cell(map, 816, 270), BURNING_OIL);
    free(map);
}
END_TEST

START_TEST(mirrored_hills_and_spawns_make_a_sound_duel_map)
{
    struct pty *pty = edit(NULL);

    pty_press(pty, "m");
    pty_click_on(pty, "hills");
    pty_press(pty, "Home Home Home Home Enter End PageDown Enter End End Enter Tab Tab Home Enter");
    pty_wait(pty, "spawn 2");

    struct map *map = saved_map(pty);
    ck_assert_int_eq(ground_top(&map->ground, 32), 270);
    ck_assert_int_eq(ground_top(&map->ground, 927), 270);
    ck_assert_int_eq(map->spawns[0].at.x + map->spawns[1].at.x, GRID_WIDTH - 1);
    free(map);

    struct process check = test_run("check", "m.json");
    ck_assert_str_eq(check.err, "");
    test_process_free(&check);
}
END_TEST

START_TEST(a_mods_structure_is_stamped_with_its_object_and_undone_at_once)
{
    test_write("mod.json",
               "{\"extends\": \"frontier@2\", \"structures\": {\"keg_stand\": {\"left\": -20, "
               "\"right\": 20, \"shapes\": [{\"box\": [-20, -30, 40, 30], \"material\": "
               "\"timber\"}], \"objects\": [{\"type\": \"barrel\", \"x\": 10, \"y\": -40}]}}}");

    struct pty *pty = edit(NULL);
    pty_press(pty, "Esc");
    pty_click_on(pty, "Rules");
    pty_click_on(pty, "Another");
    pty_type(pty, "mod\r");
    pty_click_on(pty, "stamp");
    pty_press(pty, "<");
    pty_wait(pty, "keg stand");
    pty_press(pty, "Enter");
    pty_wait(pty, "Barrel");
    pty_press(pty, "u");
    pty_wait_gone(pty, "Barrel");
    pty_press(pty, "f Enter");

    struct map *map = saved_map(pty);
    ck_assert_int_eq(cell(map, 480, 260), TIMBER);
    ck_assert_int_eq(cell(map, 480, 410), ROCK);
    ck_assert_int_eq(map->object_count, 1);
    ck_assert_int_eq(map->objects[0].at.x, 469);
    free(map);
}
END_TEST

START_TEST(a_puzzle_is_made_in_words_under_the_newest_rules)
{
    struct pty *pty = edit(NULL);
    const char *rules;
    int shots, stocked;

    pty_click_on(pty, "spawn");
    pty_press(pty, "Home Enter End End Enter Esc");
    pty_click_on(pty, "Puzzle");
    pty_wait(pty, "not a puzzle");
    pty_press(pty, "Right");
    pty_wait(pty, "destroy every target");
    ck_assert(!pty_shows(pty, "puzzle.shots"));
    pty_press(pty, "Down Down Down Right Esc");
    pty_wait(pty, "player");

    json_t *file = saved_file(pty), *stock;
    ck_assert_int_eq(json_unpack(file, "{s{ss si so}}", "puzzle", "rules", &rules, "shots", &shots,
                                 "stock", &stock),
                     0);
    stocked = (int)json_integer_value(json_object_iter_value(json_object_iter(stock)));
    ck_assert_str_eq(rules, "frontier@2");
    ck_assert_int_eq(shots, 1);
    ck_assert_int_eq(stocked, 1);
    json_decref(file);
}
END_TEST

START_TEST(the_labels_of_marks_that_stand_together_are_all_whole)
{
    struct pty *pty =
        edit("{\"ground\": {\"art\": [\"\", \"\", \"#\"]}, \"spawns\": [{\"x\": 200}], "
             "\"objects\": [{\"type\": \"crate\", \"x\": 215}, {\"type\": \"barrel\", \"x\": 230}],"
             "\"points\": [{\"x\": 245, \"name\": \"Ford\"}]}");

    pty_wait(pty, "spawn 1");
    pty_wait(pty, "Crate");
    pty_wait(pty, "Barrel");
    pty_wait(pty, "Ford");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_line_and_a_box_go_from_one_spot_to_another);
    tcase_add_test(tests, a_drag_is_one_box_and_one_change);
    tcase_add_test(tests, a_map_that_was_emptied_opens_again);
    tcase_add_test(tests, timber_and_oil_are_painted_burning_or_not);
    tcase_add_test(tests, mirrored_hills_and_spawns_make_a_sound_duel_map);
    tcase_add_test(tests, a_mods_structure_is_stamped_with_its_object_and_undone_at_once);
    tcase_add_test(tests, a_puzzle_is_made_in_words_under_the_newest_rules);
    tcase_add_test(tests, the_labels_of_marks_that_stand_together_are_all_whole);
}
