/* Each of the arsenal's weapons leaves its own mark, and every rule set's recording plays. */
#include "base/arith.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/rules/rule_file.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { TARGET = 500 };

static struct flat_match *struck(const char *weapon, enum material material)
{
    struct flat_match *flat = flat_match_new("{'extends': 'arsenal'}", "01", material);

    flat_match_hit(flat, weapon, TARGET);
    return flat;
}

static int depth_at(const struct flat_match *flat, int column)
{
    return ground_top(&flat->match.ground, column) - FLAT_MATCH_SURFACE;
}

static const struct {
    const char *weapon;
    enum material ground, made;
} makers[] = {
    {"shatter", ROCK, SCREE},
    {"kiln", SAND, ROCK},
    {"solvent", SOIL, SAND},
};

START_TEST(some_make_a_material_that_was_not_there)
{
    struct flat_match *flat = struck(makers[_i].weapon, makers[_i].ground);

    ck_assert_int_gt(flat_match_cells(flat, makers[_i].made), 2000);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_sandstorm_spreads_sand_thin_and_wide)
{
    struct flat_match *flat = struck("sandstorm", ROCK);
    int covered = 0;

    for (int x = 1; x < GRID_WIDTH - 1; x++) {
        covered += depth_at(flat, x) < 0;
        ck_assert_int_gt(depth_at(flat, x), -12);
    }
    ck_assert_int_gt(covered, 120);
    ck_assert_int_gt(flat_match_cells(flat, SAND), 800);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_borer_tunnels_level_into_a_cliff)
{
    struct flat_match *flat = flat_match_new("{'extends': 'arsenal'}", "01", ROCK);

    flat_match_fill(flat, 130, 300, 399, FLAT_MATCH_SURFACE, ROCK);
    flat_match_place(flat, 1, 800);
    flat_match_fire(flat, "borer", 200, 900);

    int row = flat->turn.detonations[0].at.y / CELL_UNITS;
    for (int x = 135; x < 240; x++)
        ck_assert(!ground_filled(&flat->match.ground, x, row));
    ck_assert_int_eq(ground_top(&flat->match.ground, 200), 300);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_skipper_leaves_a_chain_of_craters)
{
    struct flat_match *flat = struck("skipper", ROCK);
    int craters = 0;

    for (int x = 1; x < GRID_WIDTH; x++)
        craters += depth_at(flat, x) > 0 && depth_at(flat, x - 1) == 0;
    ck_assert_int_ge(craters, 3);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_mine_splits_the_ground_four_turns_later)
{
    struct flat_match *flat = struck("mine", ROCK);

    for (int turn = 0; turn < 4; turn++) {
        ck_assert_int_eq(flat->turn.removed, 0);
        flat_match_pass(flat, 0);
    }
    ck_assert_int_gt(flat->turn.removed, 1000);
    ck_assert(!ground_filled(&flat->match.ground, flat->turn.detonations[0].at.x / CELL_UNITS,
                             FLAT_MATCH_SURFACE + 30));
    flat_match_free(flat);
}
END_TEST

START_TEST(a_pile_driver_sinks_a_shaft_in_three_waves)
{
    struct flat_match *flat = struck("driver", ROCK);

    ck_assert_int_eq(flat->turn.wave, 3);
    ck_assert_int_gt(depth_at(flat, TARGET), 20);
    ck_assert_int_eq(depth_at(flat, TARGET + 12), 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_spire_stands_even_on_sand)
{
    struct flat_match *flat = struck("spire", SAND);

    ck_assert_int_lt(depth_at(flat, TARGET), -50);
    ck_assert_int_eq(depth_at(flat, TARGET + 12), 0);
    flat_match_free(flat);
}
END_TEST

/* Each shot of a recording carries the ground's checksum and the state's hash. */
START_TEST(a_recording_of_each_rule_set_still_plays)
{
    const struct builtin *rules = &builtin_files[_i];
    bool is_first_edition = builtin_find("rules", rules->name) == rules;
    char path[64];

    text_format(path, sizeof path, "tests/data/rules-%s.ndr",
                is_first_edition ? rules->name : rules->id);

    struct process process = test_run("trace", test_source(path));
    ck_assert_msg(process.status == 0, "%s", process.err);

    struct rules *loaded = rule_file_builtin(rules->id);
    for (int weapon = 0; weapon < loaded->weapon_count; weapon++) {
        char fired[64];

        text_format(fired, sizeof fired, "\"weapon\":\"%s\"",
                    loaded->weapons[weapon].shop_item.key);
        assert_contains(process.out, fired);
    }
    free(loaded);
    test_process_free(&process);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, some_make_a_material_that_was_not_there, 0, COUNT_OF(makers));
    tcase_add_test(tests, a_sandstorm_spreads_sand_thin_and_wide);
    tcase_add_test(tests, a_borer_tunnels_level_into_a_cliff);
    tcase_add_test(tests, a_skipper_leaves_a_chain_of_craters);
    tcase_add_test(tests, a_mine_splits_the_ground_four_turns_later);
    tcase_add_test(tests, a_pile_driver_sinks_a_shaft_in_three_waves);
    tcase_add_test(tests, a_spire_stands_even_on_sand);
    for (int i = 0; builtin_files[i].name; i++)
        if (strcmp(builtin_files[i].folder, "rules") == 0)
            tcase_add_loop_test(tests, a_recording_of_each_rule_set_still_plays, i, i + 1);
}
