/* What `show` lists and prints. */
#include "base/arith.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/rules/rule_file.h"
#include "landscape/landscape.h"
#include "support/room/real_room.h"
#include "support/test.h"

#include <stdlib.h>

static void assert_shown_and_accepted(const char *listing, const char *name)
{
    struct process shown = test_run("show", name);

    assert_contains(listing, name);
    ck_assert_msg(shown.status == 0, "%s", shown.err);
    test_write("shown.json", shown.out);
    struct process check = test_run("check", "shown.json");

    ck_assert_msg(check.status == 0 && (!*check.err || landscape_find(name, NAME_TYPED)), "%s: %s",
                  name, check.err);
    test_process_free(&shown);
    test_process_free(&check);
}

static const char *const folders[] = {"rules", "maps", "puzzles", "ai"};

START_TEST(check_accepts_every_file)
{
    struct process listing = test_run("show");
    char name[TITLE_SIZE];

    for (int i = 0; builtin_at(folders[_i], i); i++) {
        text_format(name, sizeof name, "%s%s", strcmp(folders[_i], "ai") == 0 ? "ai:" : "",
                    builtin_at(folders[_i], i)->name);
        assert_shown_and_accepted(listing.out, name);
    }
    assert_shown_and_accepted(listing.out, landscape_at(_i)->name);
    test_process_free(&listing);
}
END_TEST

START_TEST(check_accepts_every_class_and_weapon)
{
    struct process listing = test_run("show");

    for (int i = 0; builtin_at("rules", i); i++) {
        struct rules *rules = rule_file_builtin(builtin_at("rules", i)->id);

        for (int key = 0; key < rules->class_count; key++)
            assert_shown_and_accepted(listing.out, rules->classes[key].kit.key);
        for (int key = 0; key < rules_shop_item_count(rules); key++)
            assert_shown_and_accepted(listing.out, rules_shop_item(rules, key)->key);
        free(rules);
    }
    assert_run(test_run("show", "nothing"), 2, "nothing built in or installed is called 'nothing'");
    test_process_free(&listing);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, check_accepts_every_file, 0, COUNT_OF(folders));
    tcase_add_test(tests, check_accepts_every_class_and_weapon);
}
