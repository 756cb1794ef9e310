/* The pack in data/examples, and the page that builds it. */
#include "base/arith.h"
#include "base/text.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define EXAMPLE "data/examples/timberland"

/* Packing also plays each puzzle's solution and looks for short cuts, and must warn of nothing. */
static void install_example(void)
{
    struct process pack = test_run("pack", test_source(EXAMPLE));

    ck_assert_str_eq(pack.err, "");
    assert_run(pack, 0, "rule sets: 2, maps: 1, puzzles: 3, opponents: 1");
    assert_run(test_run("install", "timberland.pack"), 0, "--rules timberland");
}

START_TEST(its_puzzles_are_played_in_order_and_replay_without_it)
{
    install_example();

    struct pty *pty = pty_run("puzzle", "gnaw");
    pty_wait(pty, "ANGLE");
    pty_press(pty, "Tab");
    pty_wait(pty, "Beaver");
    pty_type(pty, ":45 700\r");
    pty_wait(pty, "Solved with");
    pty_press(pty, "Enter");
    pty_wait(pty, "Millpond");
    pty_quit(pty);
    assert_run(test_run("uninstall", "timberland"), 0, "");

    char *replay = latest_replay(false);
    assert_run(test_run("verify", replay), 0, "ok");
    free(replay);
}
END_TEST

START_TEST(its_region_is_in_the_expeditions_menu)
{
    install_example();

    struct pty *pty = pty_start(&(struct pty_options){0}, (const char *const[]){NULL});
    pty_click_on(pty, "Expedition");
    pty_click_on(pty, "Mods and packs");
    pty_click_on(pty, "timber-run");
    pty_click_on(pty, "  Forester"); /* in the list, and not the title of its panel */
    pty_wait(pty, "The Timberline");
    pty_quit(pty);
}
END_TEST

START_TEST(computer_players_use_its_class_weapons_and_region)
{
    install_example();
    assert_run(test_run("arena", "--rules", "timberland", "--map", "lumberyard", "--matches", "1",
                        "--rounds", "1", "ai:warden", "ai:1"),
               0, "forester");
    assert_run(test_run("arena", "--expedition", "--rules", "timber-run", "--classes", "forester",
                        "--matches", "1", "ai:1"),
               0, "forester");
}
END_TEST

/* Appends a text to `out` without its blanks, commas and braces. */
static void append_bare(char *out, const char *text, const char *end)
{
    for (out += strlen(out); text < end; text++)
        if (!isspace((unsigned char)*text) && !strchr(",{}", *text))
            *out++ = *text;
    *out = '\0';
}

START_TEST(the_page_quotes_the_examples_files)
{
    static const char *const files[] = {"pack.json",      "rules/timberland.json",
                                        "maps/gnaw.json", "rules/timber-run.json",
                                        "ai/warden.json", "maps/lumberyard.json"};
    static const char opening[] = "```json\n";
    static char all[16384], block[sizeof all];
    char *page = test_read(test_source("docs/packs.md"), NULL), path[128];
    size_t quoted = 0;

    for (int i = 0; i < COUNT_OF(files); i++) {
        text_format(path, sizeof path, EXAMPLE "/%s", files[i]);

        char *text = test_read(test_source(path), NULL);
        append_bare(all, text, text + strlen(text));
        free(text);
    }
    for (const char *at = page; (at = strstr(at, opening)); quoted += strlen(block)) {
        at += strlen(opening);
        *block = '\0';
        append_bare(block, at, strstr(at, "```"));
        assert_contains(all, block);
    }
    ck_assert_uint_eq(quoted, strlen(all));
    free(page);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, its_puzzles_are_played_in_order_and_replay_without_it);
    tcase_add_test(tests, its_region_is_in_the_expeditions_menu);
    tcase_add_test(tests, computer_players_use_its_class_weapons_and_region);
    tcase_add_test(tests, the_page_quotes_the_examples_files);
}
