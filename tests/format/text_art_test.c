/* Files of plain text as maps. */
#include "base/arith.h"
#include "ground/ground.h"
#include "os/file.h"
#include "support/room/real_room.h"
#include "support/test.h"

#include <string.h>

enum { CELLS = GRID_WIDTH * GRID_HEIGHT };

static const char *const spellings[] = {
    "\n        ##\n##########\n",
    "\xEF\xBB\xBF\r\n        ##\r\n##########\r\n\r\n",
    "\n\t##\n10#",
    "..........\n........XX\n██████████\n",
};

START_TEST(a_file_of_text_art_is_the_map_that_has_that_art)
{
    test_write("m.json", "{\"ground\": {\"art\": [\"\", \"8.##\", \"10#\"]}}");
    test_write("m.txt", spellings[_i]);
    struct process json = test_run("map", "--map", "m.json", "--grid"),
                   text = test_run("map", "--map", "m.txt", "--grid");

    ck_assert_msg(text.out_size == CELLS, "%s", text.err);
    ck_assert(memcmp(json.out, text.out, CELLS) == 0);
    test_process_free(&json);
    test_process_free(&text);
}
END_TEST

START_TEST(a_slip_in_text_art_is_named_and_commented_json_is_no_art)
{
    test_write("m.txt", "\n   ##\n####q###\n");
    assert_run(test_run("check", "m.txt"), 1, "m.txt:3:5: 'q' is no material");
    test_write("m.json", "######## a map\n{}");
    assert_run(test_run("check", "m.json"), 1, "JSON has no comments");
}
END_TEST

#define OWN_MAPS ".local/share/neodeol/maps/"

START_TEST(text_art_and_names_with_full_stops_are_found_by_name)
{
    static const char art[] = "\n  ##\n######\n", notes[] = "My maps, by name.\n";
    struct error error;

    ck_assert(file_replace(OWN_MAPS "ridge.txt", art, strlen(art), &error) &&
              file_replace(OWN_MAPS "Mt. Doom v1.2.json", art, strlen(art), &error) &&
              file_replace(OWN_MAPS "README.txt", notes, strlen(notes), &error));
    assert_run(test_run("map", "--map", "Ridge"), 0, "");
    assert_run(test_run("map", "--map", "mt. doom v1.2"), 0, "");
    assert_run(test_run("map", "--map", "v1.3"), 1, "No such file");

    struct process process = test_run("map", "--map", "none");
    assert_contains(process.err, "Mt. Doom v1.2, ridge");
    ck_assert(!strstr(process.err, "README"));
    test_process_free(&process);
}
END_TEST

START_TEST(a_title_alone_is_neither_a_map_nor_an_opponent)
{
    test_write("m.json", "{\"title\": \"x\"}");
    assert_run(test_run("check", "m.json"), 1, "m.json: it could be a map or an opponent");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_of_text_art_is_the_map_that_has_that_art, 0,
                        COUNT_OF(spellings));
    tcase_add_test(tests, a_slip_in_text_art_is_named_and_commented_json_is_no_art);
    tcase_add_test(tests, text_art_and_names_with_full_stops_are_found_by_name);
    tcase_add_test(tests, a_title_alone_is_neither_a_map_nor_an_opponent);
}
