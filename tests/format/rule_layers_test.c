/* Rule files that combine: lists of bases, --rules given twice, and formats that differ. */
#include "base/arith.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "game/invocation.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define MOON "{'name': 'moon', 'physics': {'gravity': 6}, 'weapons': {'nuke': null}}"
#define DRILL                                                                                      \
    "{'name': 'drill', 'weapons': {'bit': {'price': 5}, 'nuke': null},"                            \
    " 'projectiles': {'bit': {'motion': 'burrow', 'range': 9}}}"
#define BALL                                                                                       \
    "{'name': 'ball', 'physics': {'gravity': 7},"                                                  \
    " 'projectiles': {'bit': {'motion': 'bounce', 'bounces': 2}}}"

/* The warnings about a mod, one after another. The result lasts until the next call. */
static const char *warnings_of(const char *mod)
{
    static char text[2048];
    struct problems warnings = {0};
    json_t *json = flat_match_json(mod);

    *text = '\0';
    rule_file_warn(json, &warnings);
    for (size_t i = 0; i < warnings.count; i++)
        strncat(text, warnings.list[i].text, sizeof text - strlen(text) - 1);
    problems_clear(&warnings);
    json_decref(json);
    return text;
}

START_TEST(a_list_of_bases_brings_the_changes_of_each)
{
    static const char mod[] = "{'extends': [" MOON ", " DRILL ", 'arsenal']}";
    struct rules *rules = flat_match_rules(mod), *arsenal = rule_file_builtin("arsenal");

    ck_assert_int_eq(rules->physics.gravity, 6);
    ck_assert_int_ge(rules_find_weapon(rules, "bit"), 0);
    ck_assert_int_lt(rules_find_weapon(rules, "nuke"), 0);
    ck_assert_int_eq(rules->weapon_count, arsenal->weapon_count);
    ck_assert_str_eq(warnings_of(mod), "");
    free(rules);
    free(arsenal);
}
END_TEST

START_TEST(a_base_that_two_mods_share_is_laid_once)
{
    static const char mod[] = "{'extends': [{'extends': " MOON ", 'physics': {'gravity': 3}},"
                              " {'extends': " MOON ", 'round': {'hp': 7}}]}";
    struct rules *rules = flat_match_rules(mod);

    ck_assert_int_eq(rules->physics.gravity, 3);
    ck_assert_int_eq(rules->traits[TRAIT_HP], 7);
    ck_assert_str_eq(warnings_of(mod), "");
    free(rules);
}
END_TEST

START_TEST(of_two_entries_with_one_key_the_later_stands_whole)
{
    static const char mod[] = "{'extends': [" MOON ", " DRILL ", " BALL "]}";
    struct rules *rules = flat_match_rules(mod);
    const struct weapon *bit = &rules->weapons[rules_find_weapon(rules, "bit")];

    ck_assert_int_eq(rules->projectiles[bit->projectile].motion, MOTION_BOUNCE);
    assert_contains(warnings_of(mod), "$.projectiles.bit: both drill and ball define this");
    assert_contains(warnings_of(mod), "$.physics.gravity: both moon and ball change this");
    free(rules);
}
END_TEST

START_TEST(a_mod_of_other_rules_brings_only_its_own_changes)
{
    static const char mod[] = "{'extends': ['frontier', " MOON "]}";
    struct rules *rules = flat_match_rules(mod), *frontier = rule_file_builtin("frontier");

    ck_assert_int_eq(rules->physics.gravity, 6);
    ck_assert_int_eq(rules->economy.start_gold, frontier->economy.start_gold);
    ck_assert_int_eq(rules->class_count, frontier->class_count);
    assert_contains(warnings_of(mod), "moon was written for other rules than frontier@1");
    free(rules);
    free(frontier);
}
END_TEST

START_TEST(rules_given_twice_play_together)
{
    test_write("moon.json", "{\"physics\": {\"gravity\": 6}, \"round\": {\"turn_cap\": 6}}");
    test_write("mars.json", "{\"physics\": {\"gravity\": 8}, \"round\": {\"hp\": 77}}");

    struct process arena =
        test_run("arena", "--rules", "moon.json", "--rules", "mars.json", "--matches", "1",
                 "--rounds", "1", "--seed", "1", "--json", "ai:easy", "ai:easy");
    ck_assert_msg(arena.status == 0, "%s", arena.err);
    assert_contains(arena.out, "moon+mars");
    assert_contains(arena.err, "$.physics.gravity: both moon and mars change this");
    test_process_free(&arena);

    struct header header;
    struct error error;
    char command[COMMAND_SIZE] = "";

    header_init(&header);
    content_rules_together(&header, (const char *[]){"arsenal", "moon.json", NULL}, NULL, &error);
    invocation_add_rules(command, &header);
    ck_assert_str_eq(command, " --rules arsenal --rules moon");
    header_free(&header);
}
END_TEST

#define DISTANCES(format, reach, sense, lift, fall)                                                \
    "{'format': " #format ", 'physics': {'safe_fall': " #fall "},"                                 \
    " 'weapons': {'lift': {'gun': {'lift': " #lift                                                 \
    "}}}, 'classes': {'c': {'stock': {'lift': 2}}},"                                               \
    " 'projectiles': {'lift': {'motion': 'lie', 'sense': " #sense ","                              \
    " 'on_end': [{'do': 'blast', 'damage': 5, 'reach': " #reach "}]}}}"

START_TEST(a_file_in_metres_equals_one_in_the_older_units)
{
    static const char *const mods[] = {DISTANCES(1, 500, 64, 1, 25),
                                       DISTANCES(3, 15.625, 2, 0.03125, 12.5),
                                       DISTANCES(3, 15.62, 2.0, 0.03, 12.5)};
    struct rules *old = flat_match_rules(mods[0]), *rules = flat_match_rules(mods[_i]);
    int lift = rules_find_weapon(rules, "lift");
    const struct projectile *mine = &rules->projectiles[rules->weapons[lift].projectile];

    ck_assert_int_eq(rules->actions[mine->hooks[ON_END].first].reach, 500);
    ck_assert_int_eq(mine->sense, 64);
    ck_assert_int_eq(rules->weapons[lift].gun.lift, 1);
    ck_assert_int_eq(rules->physics.safe_fall, 25);
    ck_assert_uint_eq(rules->fingerprint, old->fingerprint);
    free(rules);
    free(old);
}
END_TEST

START_TEST(metres_in_a_file_of_an_older_format_get_a_warning)
{
    assert_contains(warnings_of(DISTANCES(1, 24, 0, 0, 0)), "reach: this counts 32nds of a metre");
    ck_assert_str_eq(warnings_of(DISTANCES(3, 24, 0, 0, 0)), "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_list_of_bases_brings_the_changes_of_each);
    tcase_add_test(tests, a_base_that_two_mods_share_is_laid_once);
    tcase_add_test(tests, of_two_entries_with_one_key_the_later_stands_whole);
    tcase_add_test(tests, a_mod_of_other_rules_brings_only_its_own_changes);
    tcase_add_test(tests, rules_given_twice_play_together);
    tcase_add_loop_test(tests, a_file_in_metres_equals_one_in_the_older_units, 0, 3);
    tcase_add_test(tests, metres_in_a_file_of_an_older_format_get_a_warning);
}
