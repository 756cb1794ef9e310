/* The tuned ground against the plain one, and what the rules of settling imply. */
#include "support/sim/plain.h"
#include "support/test.h"

#include "base/arith.h"
#include "format/map/structure_file.h"
#include "ground/checksum.h"
#include "ground/settle.h"
#include "landscape/landscape.h"

#include <stdlib.h>

enum { DRY_LANDSCAPES = 4, FLOOR = 500, MIDDLE = GRID_WIDTH / 2 };
enum { STEPPED_CASES = 12 }; /* of random ground; in the later cases it rolls */

static const enum material solids[] = {SAND, SOIL, SCREE, ROCK, BEDROCK};
enum { LOOSE_KINDS = 3, PILED_KINDS = 4 }; /* how many of `solids`, from the first */

static struct ground ground;
static struct settling settling;
static struct plain plain;
static struct checksum_memo memo;

/* A box of noise. Most lie across the border of two words, or an edge of the grid. */
static void scatter(uint32_t *state, int top, int kinds)
{
    int left = 64 * test_random(state, ROW_WORDS + 1) - test_random(state, 40);
    int right = left + test_random(state, 80), density = 20 + test_random(state, 80);

    for (int y = top + test_random(state, 20); y < top + 40; y++)
        for (int x = left; x <= right; x++)
            if (test_random(state, 100) < density)
                ground_set(&ground, x, y, solids[test_random(state, kinds)]);
}

START_TEST(random_ground_settles_as_the_plain_stepper_says)
{
    static const int tops[] = {-10, 250, GRID_HEIGHT - 50};
    uint32_t state = (uint32_t)_i;
    int top = tops[_i % COUNT_OF(tops)];

    if (_i % 4)
        ground_set_box(&ground, 0, GRID_WIDTH - 1, top + 44, top + 44, BEDROCK);
    for (int i = 0; i < 12; i++)
        scatter(&state, top, i % 3 ? LOOSE_KINDS : COUNT_OF(solids));
    /* Loose ground in rows that sleep must hang there until a neighbour wakes it. */
    ground_wake(&ground, top + test_random(&state, 35), top + 35);
    ground.roll_after = _i < STEPPED_CASES ? 0 : 1 + test_random(&state, 12);
    plain_check_settling(&ground, &settling, state, 120);
    ck_assert_int_gt(settling.moved, 1000);
}
END_TEST

START_TEST(a_crater_settles_as_the_plain_stepper_says)
{
    uint32_t state = (uint32_t)_i;
    int x = 300 + test_random(&state, 360);

    landscape_make_plain(landscape_at(_i), &ground, 7);
    ground_carve(&ground, x, ground_top(&ground, x) + 10, 40);
    ground_pile(&ground, x + 50, ground_top(&ground, x + 50), 16, SOIL);
    ground_anchor(&ground);
    plain_check_settling(&ground, &settling, state, 300);
    ck_assert_int_gt(settling.moved, 0);
}
END_TEST

/* Heaps of mixed cells, far enough apart to need more trails than a roll keeps. */
START_TEST(heaps_roll_as_the_plain_stepper_says)
{
    uint32_t state = (uint32_t)_i;

    ground_set_box(&ground, 0, GRID_WIDTH - 1, FLOOR, FLOOR, BEDROCK);
    for (int i = 0; i < 30; i++)
        ground_pile(&ground, test_random(&state, GRID_WIDTH / (1 + _i)),
                    FLOOR - test_random(&state, 90), 5 + test_random(&state, 25),
                    solids[i % COUNT_OF(solids)]);
    ground.roll_after = 20;
    plain_check_settling(&ground, &settling, state, 400);
    ck_assert_int_gt(settling.moved, 100000);
}
END_TEST

/* Anchors the plain ground, and the tuned one on every path that this processor has. */
static void check_anchoring(void)
{
    static struct ground before;
    int crumbled = plain_anchor(&plain);

    before = ground;
    for (int i = 0; vector_path_at(i); i++) {
        ground = before;
        ck_assert_int_eq(ground_anchor_on(&ground, vector_path_at(i)), crumbled);
        ck_assert_int_eq(plain_compare_cells(&plain, &ground), -1);
    }
}

START_TEST(carving_piling_anchoring_and_the_checksum_are_the_plain_ones)
{
    uint32_t state = (uint32_t)_i;

    landscape_make_plain(landscape_at(_i % DRY_LANDSCAPES), &ground, 11);
    ground.neck = _i < DRY_LANDSCAPES ? 0 : 3 * _i - 8;
    ground.unanchored = true;
    plain_begin(&plain, &ground, 0);
    for (int i = 0; i < (ground.neck ? 6 : 24); i++) {
        int x = test_random(&state, GRID_WIDTH + 80) - 40, radius = test_random(&state, 120);
        int y = test_random(&state, GRID_HEIGHT + 80) - 40;
        enum material material = solids[test_random(&state, PILED_KINDS)];

        if (i % 3)
            ck_assert_int_eq(ground_carve(&ground, x, y, radius),
                             plain_carve(&plain, x, y, radius));
        else
            ck_assert_int_eq(ground_pile(&ground, x, y, radius, material),
                             plain_pile(&plain, x, y, radius, material));
        check_anchoring();
        for (int row = 0; row < GRID_HEIGHT; row++)
            ck_assert(plain.awake[row] == rows_has(&ground.awake, row));
        ck_assert_uint_eq(ground_checksum(&ground), plain_checksum(&plain));
        ck_assert_uint_eq(checksum_update(&memo, &ground), plain_checksum(&plain));
    }
}
END_TEST

START_TEST(a_band_paints_what_its_columns_would)
{
    static struct ground by_columns;
    int tops[GRID_WIDTH], ends[GRID_WIDTH];
    uint32_t state = 1;

    ground = (struct ground){0};
    for (int i = 0; i < COUNT_OF(solids); i++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            tops[x] = GRID_HEIGHT + 20 - test_random(&state, 150 * (i + 1));
            ends[x] = tops[x] - 10 + test_random(&state, 100);
            ground_set_column(&by_columns, x, tops[x], ends[x] - 1, solids[i]);
        }
        ground_set_band(&ground, tops, ends, solids[i]);
        ck_assert_uint_eq(ground_checksum(&ground), ground_checksum(&by_columns));
        ck_assert_int_eq(ground.height, by_columns.height);
    }
}
END_TEST

static void lay_floor(void)
{
    ground = (struct ground){0};
    ground_set_box(&ground, 0, GRID_WIDTH - 1, FLOOR, GRID_HEIGHT - 1, BEDROCK);
}

static void settle_all(uint32_t seed)
{
    ground_wake(&ground, 0, GRID_HEIGHT - 1);
    settle_begin(&settling, &ground, seed);
    settle_finish(&settling, &ground);
}

static void stand_a_column(enum material material)
{
    lay_floor();
    ground_set_box(&ground, MIDDLE - 10, MIDDLE + 10, FLOOR - 300, FLOOR - 1, material);
}

/* The height at which a tall column of a material comes to rest. */
static int heap_height(enum material material)
{
    stand_a_column(material);
    settle_all(1);
    return FLOOR - ground_top(&ground, MIDDLE);
}

START_TEST(sand_lies_flattest_then_soil_then_scree)
{
    int sand = heap_height(SAND), soil = heap_height(SOIL), scree = heap_height(SCREE);

    ck_assert_int_lt(sand, soil);
    ck_assert_int_lt(soil, scree);
    ck_assert_int_lt(scree, 100);
    ck_assert_int_eq(heap_height(ROCK), 300);
}
END_TEST

START_TEST(a_neck_snaps_if_it_is_no_thicker_than_the_rules_say)
{
    int width = 8 + _i;

    lay_floor();
    ground.neck = 10;
    ground_set_box(&ground, MIDDLE, MIDDLE + width - 1, FLOOR - 60, FLOOR - 1, ROCK);
    ground_set_box(&ground, MIDDLE - 30, MIDDLE + 30, FLOOR - 100, FLOOR - 61, ROCK);
    ground_anchor(&ground);
    ck_assert_int_eq(ground_at(&ground, MIDDLE, FLOOR - 80), width <= ground.neck ? SCREE : ROCK);
}
END_TEST

static int count_of(enum material material)
{
    int count = 0;

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            count += ground_at(&ground, x, y) == material;
    return count;
}

START_TEST(away_from_the_edges_each_material_is_conserved)
{
    uint32_t state = (uint32_t)_i;
    int before[MATERIALS];

    lay_floor();
    for (int i = 0; i < 20; i++)
        ground_pile(&ground, 350 + test_random(&state, 260), 200 + test_random(&state, 280),
                    5 + test_random(&state, 25), solids[i % PILED_KINDS]);
    for (enum material material = EMPTY; material < MATERIALS; material++)
        before[material] = count_of(material);
    settle_all(state);
    ck_assert(settling.moved > 0 && !settling.forced);
    for (enum material material = EMPTY; material < MATERIALS; material++)
        ck_assert_int_eq(count_of(material), before[material]);
}
END_TEST

START_TEST(ground_is_lost_over_an_edge)
{
    lay_floor();
    ground_set_box(&ground, 0, 20, FLOOR - 100, FLOOR - 1, SAND);
    settle_all(1);
    ck_assert_int_gt(count_of(SAND), 0);
    ck_assert_int_lt(count_of(SAND), 21 * 100);
}
END_TEST

/* An hourglass whose neck is one cell wide. */
static void fill_an_hourglass(void)
{
    ground_set_box(&ground, 300, 660, 100, 400, BEDROCK);
    for (int y = 100; y <= 400; y++) {
        int half = clamp(400 - y, 0, 170);

        ground_set_box(&ground, MIDDLE - half, MIDDLE + half, y, y, SAND);
    }
}

START_TEST(settling_stops_at_its_cap)
{
    fill_an_hourglass();
    settle_all(1);
    ck_assert(settling.forced);
    ck_assert_int_eq(settling.steps, SETTLE_MAX_STEPS);
    ck_assert_int_gt(count_of(SAND), 0);
}
END_TEST

START_TEST(rolling_empties_an_hourglass_long_before_the_cap)
{
    fill_an_hourglass();
    ground.roll_after = 256;
    settle_all(1);
    ck_assert_int_lt(settling.steps, 1200);
    ck_assert_int_eq(count_of(SAND), 0);
}
END_TEST

START_TEST(a_rolled_heap_is_at_rest_and_shaped_like_a_stepped_one)
{
    int stepped[GRID_WIDTH], rolled[GRID_WIDTH];

    heap_height(solids[_i]);
    ground_tops(&ground, stepped);

    int steps = settling.steps;
    stand_a_column(solids[_i]);
    ground.roll_after = 256;
    settle_all(1);
    ck_assert_int_lt(settling.steps, steps / 4);
    ground_tops(&ground, rolled);
    for (int x = 0; x < GRID_WIDTH; x++)
        ck_assert_int_le(abs(rolled[x] - stepped[x]), 6);
    settle_all(1);
    ck_assert_int_eq(settling.moved, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    int landscapes = 0;

    while (landscape_at(landscapes))
        landscapes++;
    tcase_add_loop_test(tests, random_ground_settles_as_the_plain_stepper_says, 0,
                        3 * STEPPED_CASES);
    tcase_add_loop_test(tests, a_crater_settles_as_the_plain_stepper_says, 0, landscapes);
    tcase_add_loop_test(tests, carving_piling_anchoring_and_the_checksum_are_the_plain_ones, 0,
                        DRY_LANDSCAPES + 3);
    tcase_add_test(tests, a_band_paints_what_its_columns_would);
    tcase_add_test(tests, sand_lies_flattest_then_soil_then_scree);
    tcase_add_loop_test(tests, away_from_the_edges_each_material_is_conserved, 0, 4);
    tcase_add_loop_test(tests, a_neck_snaps_if_it_is_no_thicker_than_the_rules_say, 0, 6);
    tcase_add_test(tests, ground_is_lost_over_an_edge);
    tcase_add_test(tests, settling_stops_at_its_cap);
    tcase_add_loop_test(tests, heaps_roll_as_the_plain_stepper_says, 0, 3);
    tcase_add_test(tests, rolling_empties_an_hourglass_long_before_the_cap);
    tcase_add_loop_test(tests, a_rolled_heap_is_at_rest_and_shaped_like_a_stepped_one, 0,
                        LOOSE_KINDS);
}
