/* Timber, oil and fire against the plain reference, and what their rules imply. */
#include "ground/fire.h"
#include "ground/settle.h"
#include "support/sim/plain.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { FLOOR = 500, LEFT = 400, RIGHT = 560, RIM = 300, NECK = 10 };

static struct ground ground;
static struct settling settling;
static struct plain plain;

static void lay_basin(void)
{
    ground = (struct ground){.neck = NECK};
    ground_set_box(&ground, LEFT - 8, RIGHT + 8, RIM, GRID_HEIGHT - 1, BEDROCK);
    ground_set_box(&ground, LEFT, RIGHT, RIM, FLOOR - 1, EMPTY);
}

static void settle(void)
{
    ground_anchor(&ground);
    ground_wake(&ground, 0, GRID_HEIGHT - 1);
    settle_begin(&settling, &ground, 1);
    settle_finish(&settling, &ground);
    ck_assert(!settling.forced);
}

static int count_of(enum material material)
{
    int count = 0;

    for (int word = 0; word < PLANE_WORDS; word++)
        count += count_cells(cells_of(&ground, word, material));
    return count;
}

static void burn(int creep, int oil_depth)
{
    static uint64_t all[PLANE_WORDS];

    memset(all, 0xFF, sizeof all);
    fire_burn_timber(&ground, all, creep);
    fire_burn_oil(&ground, oil_depth);
}

/* Strews bars of solids and discs of liquids over 140 columns from `left`, above `bottom`. */
static void strew(uint32_t *state, int left, int bottom, const enum material *materials, int kinds)
{
    for (int i = 0; i < 48; i++) {
        enum material material = materials[test_random(state, kinds)];
        struct bar bar = {.x = left + test_random(state, 140)};

        bar.y = bottom - test_random(state, 70);
        if (material_is_liquid(material) !=
            (i >= 24)) /* solids first, so that none covers liquid */
            continue;
        bar.dx = 100 * test_random(state, 9) - 400;
        bar.dy = bar.dx ? 100 * test_random(state, 7) - 300 : 100;
        bar.to = 10 + test_random(state, 60);
        bar.thickness = 1 + test_random(state, material_row(material)->beam ? 6 : 18);
        if (material_is_liquid(material))
            liquid_pour(&ground, bar.x, bar.y, 3 + bar.thickness, material);
        else
            ground_build(&ground, bar, material);
    }
}

static void check_anchoring(void)
{
    static struct ground before;

    before = ground;
    plain_begin(&plain, &ground, 0);

    int crumbled = plain_anchor(&plain);
    for (int i = 0; vector_path_at(i); i++) {
        ground = before;
        ground.unanchored = true;
        ck_assert_int_eq(ground_anchor_on(&ground, vector_path_at(i)), crumbled);
        ck_assert_int_eq(plain_compare_cells(&plain, &ground), -1);
    }
    ground.unanchored = true;
    ck_assert_int_eq(ground_anchor(&ground), 0);
}

START_TEST(random_timber_is_anchored_as_the_plain_reference_says)
{
    static const enum material materials[] = {TIMBER, TIMBER, ROCK, SOIL, BURNING_TIMBER, ROCK};
    uint32_t state = (uint32_t)_i;

    lay_basin();
    ground.neck = _i % 4 * 4;
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 20, FLOOR - 1, SOIL);
    strew(&state, LEFT, FLOOR - 30, materials, COUNT_OF(materials));
    check_anchoring();
    ck_assert_int_gt(count_of(TIMBER) + count_of(SCREE), 200);
}
END_TEST

/* In a basin, and on a shelf at each side of the map. Each has a turn's fire in its middle. */
START_TEST(random_fuel_settles_and_burns_as_the_plain_reference_says)
{
    static const enum material materials[] = {OIL,  TIMBER, WATER,          SAND, OIL,
                                              ROCK, TIMBER, BURNING_TIMBER, LAVA, BURNING_OIL};
    static const int lefts[] = {LEFT + 10, -20, GRID_WIDTH - 120};
    uint32_t state = (uint32_t)_i;

    lay_basin();
    ground.even_split = _i % 2;
    ground.roll_after = _i % 5 < 2 ? 0 : 3 * (_i % 5);
    ground_set_box(&ground, 0, 130, FLOOR, FLOOR + 2, BEDROCK);
    ground_set_box(&ground, GRID_WIDTH - 130, GRID_WIDTH - 1, FLOOR, FLOOR + 2, BEDROCK);
    strew(&state, lefts[_i % 3], FLOOR, materials, COUNT_OF(materials) - _i % 4);
    for (int turn = 0; turn < 2; turn++) {
        check_anchoring();
        plain_check_settling(&ground, &settling, state, 70);
        plain_begin(&plain, &ground, 0);
        ck_assert_int_eq(fire_smother(&ground), plain_smother(&plain));
        burn(5 + _i, 1 + _i % 3);
        plain_burn(&plain, 5 + _i, 1 + _i % 3);
        ck_assert_int_eq(plain_compare_cells(&plain, &ground), -1);
        ck_assert_uint_eq(ground_checksum(&ground), plain_checksum(&plain));
        ck_assert(turn > 0 || settling.flowed > 1000);
    }
}
END_TEST

START_TEST(any_mixture_comes_to_rest_and_stays_there)
{
    static const enum material materials[] = {OIL, TIMBER, WATER, SAND, LAVA, BURNING_OIL, WATER};
    uint32_t state = (uint32_t)_i;

    lay_basin();
    ground.even_split = true;
    strew(&state, LEFT + 10, FLOOR - 10, materials, COUNT_OF(materials));
    settle();
    settle();
    ck_assert_int_eq(settling.flowed, 0);
}
END_TEST

/* A prop stands on soil, under a ledge of rock that nothing else holds. */
static void prop_a_ledge(int thickness)
{
    lay_basin();
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 20, FLOOR - 1, SOIL);
    ground_set_box(&ground, LEFT + 30, RIGHT - 30, RIM + 60, RIM + 79, ROCK);
    ground_set_box(&ground, LEFT + 80, LEFT + 79 + thickness, RIM + 80, FLOOR - 21, TIMBER);
}

static bool ledge_stands(void)
{
    return ground_at(&ground, LEFT + 30, RIM + 60) == ROCK;
}

START_TEST(a_prop_holds_from_three_cells_thick)
{
    prop_a_ledge(_i);
    settle();
    ck_assert_int_eq(ledge_stands(), _i >= 3);
}
END_TEST

START_TEST(a_beam_of_three_cells_holds_at_any_slope)
{
    lay_basin();
    ground.neck = NECK_MOST;

    int cells = ground_build(
        &ground, (struct bar){LEFT, FLOOR - 1, 1000 - 100 * _i, -100 * _i, -4, 120, 3}, TIMBER);
    ck_assert_int_gt(cells, 100);
    ck_assert_int_eq(ground_anchor(&ground), 0);
}
END_TEST

/* Puts a prop on sand that is about to run away from under it. */
static void undermine_a_prop(void)
{
    prop_a_ledge(4);
    settle();
    ground_set_box(&ground, LEFT + 60, LEFT + 100, FLOOR, GRID_HEIGHT - 1, EMPTY);
    ground_set_box(&ground, LEFT + 80, LEFT + 83, FLOOR, FLOOR, BEDROCK);
    ground_set_box(&ground, LEFT + 60, LEFT + 100, FLOOR - 20, FLOOR - 1, SAND);
    ck_assert_int_eq(ground_anchor(&ground), 0);
}

START_TEST(a_prop_falls_in_the_settling_that_takes_its_soil)
{
    undermine_a_prop();
    settle();
    ck_assert(!ledge_stands() && count_of(TIMBER) == 0);
}
END_TEST

START_TEST(what_crumbles_after_a_roll_falls_step_by_step_again)
{
    undermine_a_prop();
    ground.roll_after = 30;
    ground_wake(&ground, 0, GRID_HEIGHT - 1);
    plain_check_settling(&ground, &settling, 1, 400);
    ck_assert_int_gt(settling.crumbled_at, ground.roll_after);
    ck_assert_int_gt(settling.steps, settling.crumbled_at + ground.roll_after);
}
END_TEST

START_TEST(a_box_of_sand_does_not_hold_itself_up)
{
    lay_basin();
    ground_set_box(&ground, LEFT + 30, LEFT + 70, RIM + 30, RIM + 70, TIMBER);
    ground_set_box(&ground, LEFT + 35, LEFT + 65, RIM + 35, RIM + 65, SAND);
    ground_anchor(&ground);
    ck_assert_int_eq(count_of(TIMBER), 0);
}
END_TEST

/* The water starts over the oil, or in a column beside it. */
START_TEST(oil_comes_to_lie_flat_on_water)
{
    lay_basin();
    ground_set_box(&ground, LEFT + 40 * _i, RIGHT, FLOOR - 30, FLOOR - 1, OIL);
    ground_set_box(&ground, LEFT, LEFT + 39, FLOOR - 90, FLOOR - 1, WATER);

    int oil = count_of(OIL), water = count_of(WATER), depth = water / (RIGHT - LEFT + 1);
    settle();
    ck_assert(count_of(OIL) == oil && count_of(WATER) == water);
    for (int x = LEFT; x <= RIGHT; x++)
        ck_assert(liquid_at(&ground, x, FLOOR - depth) == WATER &&
                  liquid_at(&ground, x, FLOOR - depth - 2) == OIL);
}
END_TEST

START_TEST(oil_burns_at_once_and_on_water_until_water_falls_on_it)
{
    enum { WIDTH = RIGHT - LEFT + 1 };

    lay_basin();
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 10, FLOOR - 1, WATER);
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 20, FLOOR - 11, OIL);
    ck_assert_int_eq(fire_light(&ground, LEFT, FLOOR - 20, 2), 10 * WIDTH);
    burn(1, 4);
    settle();
    ck_assert_int_eq(count_of(BURNING_OIL), 6 * WIDTH);
    liquid_pour(&ground, RIGHT - 20, RIM + 50, 4, WATER);
    settle();
    ck_assert(count_of(OIL) == 6 * WIDTH && count_of(BURNING_OIL) == 0);
}
END_TEST

START_TEST(lava_lights_oil_and_the_oil_lights_timber)
{
    prop_a_ledge(4);
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 24, FLOOR - 21, OIL);
    liquid_pour(&ground, LEFT + 8, RIM + 50, 2, LAVA);
    settle();
    ck_assert_int_gt(count_of(BURNING_OIL), 200);
    ck_assert_int_eq(ground_at(&ground, LEFT + 80, FLOOR - 24), BURNING_TIMBER);
    ck_assert_int_gt(ground.fire_tally.lit_by_lava, 0);
}
END_TEST

START_TEST(fire_creeps_by_its_length_and_goes_out_in_water_or_under_earth)
{
    lay_basin();
    ground_set_box(&ground, LEFT, LEFT + 99, FLOOR - 4, FLOOR - 1, TIMBER);
    ground_set_column(&ground, LEFT + 99, FLOOR - 4, FLOOR - 1, BURNING_TIMBER);
    burn(20, 1);
    burn(20, 1);
    ck_assert(count_of(BURNING_TIMBER) == 4 * 20 && count_of(TIMBER) == 4 * 59);
    ck_assert_int_eq(fire_smother(&ground), 0);
    ground_pile(&ground, LEFT + 70, FLOOR - 40, 30, _i ? WATER : SOIL);
    settle();
    fire_smother(&ground);
    ck_assert(count_of(BURNING_TIMBER) == 0 && count_of(TIMBER) == 4 * 79);
}
END_TEST

/* The percentage that ends on the left, of a column of water that falls on a wall as wide. */
static int percent_to_the_left(int width, bool even_split)
{
    enum { MIDDLE = (LEFT + RIGHT) / 2, ROWS = 400 };
    int left = 0;

    lay_basin();
    ground.even_split = even_split;
    ground_set_box(&ground, MIDDLE, MIDDLE + width - 1, FLOOR - 50, FLOOR - 1, BEDROCK);
    ground_set_box(&ground, MIDDLE, MIDDLE + width - 1, 0, ROWS - 1, WATER);
    settle();
    for (int y = 0; y < FLOOR; y++)
        for (int x = LEFT; x < MIDDLE; x++)
            left += liquid_at(&ground, x, y) == WATER;
    return 100 * left / (width * ROWS);
}

START_TEST(a_thin_stream_splits_evenly_where_the_rules_ask)
{
    ck_assert_int_gt(percent_to_the_left(_i, false), 54);
    ck_assert_int_le(abs(percent_to_the_left(_i, true) - 50), 2);
}
END_TEST

START_TEST(a_copy_skips_nothing_that_matters)
{
    static struct ground copy;

    for (enum material material = 0; material < MATERIALS; material++) {
        lay_basin();
        ground_pile(&ground, LEFT + 50, FLOOR - 50, 20, material);
        ground_copy(&copy, &ground);
        for (int y = 0; y < GRID_HEIGHT; y++)
            ck_assert(!ground_diff_row(&copy, &ground, y, (uint64_t[ROW_WORDS]){0}));
        ck_assert(copy.height == ground.height && copy.timber_may_burn == ground.timber_may_burn);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_timber_is_anchored_as_the_plain_reference_says, 0, 12);
    tcase_add_loop_test(tests, random_fuel_settles_and_burns_as_the_plain_reference_says, 0, 12);
    tcase_add_loop_test(tests, any_mixture_comes_to_rest_and_stays_there, 0, 40);
    tcase_add_loop_test(tests, a_prop_holds_from_three_cells_thick, 1, 5);
    tcase_add_loop_test(tests, a_beam_of_three_cells_holds_at_any_slope, 0, 11);
    tcase_add_test(tests, a_prop_falls_in_the_settling_that_takes_its_soil);
    tcase_add_test(tests, what_crumbles_after_a_roll_falls_step_by_step_again);
    tcase_add_test(tests, a_box_of_sand_does_not_hold_itself_up);
    tcase_add_loop_test(tests, oil_comes_to_lie_flat_on_water, 0, 2);
    tcase_add_test(tests, oil_burns_at_once_and_on_water_until_water_falls_on_it);
    tcase_add_test(tests, lava_lights_oil_and_the_oil_lights_timber);
    tcase_add_loop_test(tests, fire_creeps_by_its_length_and_goes_out_in_water_or_under_earth, 0,
                        2);
    tcase_add_loop_test(tests, a_thin_stream_splits_evenly_where_the_rules_ask, 1, 7);
    tcase_add_test(tests, a_copy_skips_nothing_that_matters);
}
