/* Each of the arsenal's weapons leaves its own mark, and every rule set's recording plays. */
#include "base/text.h"
#include "format/builtin.h"
#include "format/rulebook.h"
#include "sim/arith.h"
#include "support/test.h"
#include "support/yard.h"

#include <stdlib.h>
#include <string.h>

enum { TARGET = 500 };

static struct yard *struck(const char *weapon, enum material material)
{
    struct yard *yard = yard_new("{'extends': 'arsenal'}", "01", material);

    yard_hit(yard, weapon, TARGET);
    return yard;
}

static int depth_at(const struct yard *yard, int column)
{
    return ground_top(&yard->match.ground, column) - YARD_SURFACE;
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
    struct yard *yard = struck(makers[_i].weapon, makers[_i].ground);

    ck_assert_int_gt(yard_cells(yard, makers[_i].made), 2000);
    yard_free(yard);
}
END_TEST

START_TEST(a_sandstorm_spreads_sand_thin_and_wide)
{
    struct yard *yard = struck("sandstorm", ROCK);
    int covered = 0;

    for (int x = 1; x < GRID_WIDTH - 1; x++) {
        covered += depth_at(yard, x) < 0;
        ck_assert_int_gt(depth_at(yard, x), -12);
    }
    ck_assert_int_gt(covered, 120);
    ck_assert_int_gt(yard_cells(yard, SAND), 800);
    yard_free(yard);
}
END_TEST

START_TEST(a_borer_tunnels_level_into_a_cliff)
{
    struct yard *yard = yard_new("{'extends': 'arsenal'}", "01", ROCK);

    yard_fill(yard, 130, 300, 399, YARD_SURFACE, ROCK);
    yard_place(yard, 1, 800);
    yard_fire(yard, "borer", 200, 900);

    int row = yard->turn.detonations[0].at.y / CELL_UNITS;
    for (int x = 135; x < 240; x++)
        ck_assert(!ground_filled(&yard->match.ground, x, row));
    ck_assert_int_eq(ground_top(&yard->match.ground, 200), 300);
    yard_free(yard);
}
END_TEST

START_TEST(a_skipper_leaves_a_chain_of_craters)
{
    struct yard *yard = struck("skipper", ROCK);
    int craters = 0;

    for (int x = 1; x < GRID_WIDTH; x++)
        craters += depth_at(yard, x) > 0 && depth_at(yard, x - 1) == 0;
    ck_assert_int_ge(craters, 3);
    yard_free(yard);
}
END_TEST

START_TEST(a_mine_splits_the_ground_four_turns_later)
{
    struct yard *yard = struck("mine", ROCK);

    for (int turn = 0; turn < 4; turn++) {
        ck_assert_int_eq(yard->turn.removed, 0);
        yard_pass(yard, 0);
    }
    ck_assert_int_gt(yard->turn.removed, 1000);
    ck_assert(!ground_filled(&yard->match.ground, yard->turn.detonations[0].at.x / CELL_UNITS,
                             YARD_SURFACE + 30));
    yard_free(yard);
}
END_TEST

START_TEST(a_pile_driver_sinks_a_shaft_in_three_waves)
{
    struct yard *yard = struck("driver", ROCK);

    ck_assert_int_eq(yard->turn.wave, 3);
    ck_assert_int_gt(depth_at(yard, TARGET), 20);
    ck_assert_int_eq(depth_at(yard, TARGET + 12), 0);
    yard_free(yard);
}
END_TEST

START_TEST(a_spire_stands_even_on_sand)
{
    struct yard *yard = struck("spire", SAND);

    ck_assert_int_lt(depth_at(yard, TARGET), -50);
    ck_assert_int_eq(depth_at(yard, TARGET + 12), 0);
    yard_free(yard);
}
END_TEST

/* Each shot of a recording carries the ground's checksum and the state's hash. */
START_TEST(a_recording_of_each_rule_set_still_plays)
{
    const struct builtin *rules = builtin_at("rules", _i);
    char path[64];

    text_format(path, sizeof path, "tests/data/rules-%s.ndr", rules->name);

    struct run run = test_run("trace", test_source(path));
    ck_assert_msg(run.status == 0, "%s", run.err);

    struct rules *loaded = rulebook_builtin(rules->name);
    for (int weapon = 0; weapon < loaded->weapon_count; weapon++) {
        char fired[64];

        text_format(fired, sizeof fired, "\"weapon\":\"%s\"", loaded->weapons[weapon].ware.key);
        assert_contains(run.out, fired);
    }
    free(loaded);
    test_run_free(&run);
}
END_TEST

void add_tests(TCase *tests)
{
    int rule_sets = 0;

    while (builtin_at("rules", rule_sets))
        rule_sets++;
    tcase_add_loop_test(tests, some_make_a_material_that_was_not_there, 0, COUNT_OF(makers));
    tcase_add_test(tests, a_sandstorm_spreads_sand_thin_and_wide);
    tcase_add_test(tests, a_borer_tunnels_level_into_a_cliff);
    tcase_add_test(tests, a_skipper_leaves_a_chain_of_craters);
    tcase_add_test(tests, a_mine_splits_the_ground_four_turns_later);
    tcase_add_test(tests, a_pile_driver_sinks_a_shaft_in_three_waves);
    tcase_add_test(tests, a_spire_stands_even_on_sand);
    tcase_add_loop_test(tests, a_recording_of_each_rule_set_still_plays, 0, rule_sets);
}
