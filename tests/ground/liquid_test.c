/* Water and lava against the plain reference, and what their rules imply. */
#include "base/arith.h"
#include "ground/liquid.h"
#include "ground/settle.h"
#include "support/sim/plain.h"
#include "support/test.h"

#include <stdlib.h>

enum { FLOOR = 500, LEFT = 400, RIGHT = 560, RIM = 300 };
enum { STEPPED_CASES = 8 }; /* of each random test; in the later cases the ground rolls */

static struct ground ground;
static struct settling settling;

static void lay_basin(void)
{
    ground = (struct ground){0};
    ground_set_box(&ground, LEFT - 8, RIGHT + 8, RIM, GRID_HEIGHT - 1, BEDROCK);
    ground_set_box(&ground, LEFT, RIGHT, RIM, FLOOR - 1, EMPTY);
}

static void settle(void)
{
    ground_wake(&ground, 0, GRID_HEIGHT - 1);
    settle_begin(&settling, &ground, 1);
    settle_finish(&settling, &ground);
    ck_assert(!settling.forced);
}

static int count_of(enum material material)
{
    int count = 0;

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            count +=
                (material_is_liquid(material) ? liquid_at : ground_at)(&ground, x, y) == material;
    return count;
}

static int surface_at(int x)
{
    int y = 0;

    while (y < GRID_HEIGHT && liquid_at(&ground, x, y) == EMPTY)
        y++;
    return y;
}

static void scatter_discs(uint32_t *state, int left, int width, int top,
                          const enum material *materials, int kinds)
{
    for (int i = 0; i < 18; i++) {
        int x = left + test_random(state, width), y = top + test_random(state, 70);
        int radius = 3 + test_random(state, 14);

        if (material_is_liquid(materials[i % kinds]))
            liquid_pour(&ground, x, y, radius, materials[i % kinds]);
        else
            ground_pile(&ground, x, y, radius, materials[i % kinds]);
    }
}

/* In a basin, at each side of the map, and over its open bottom; with a flood, or with none. */
START_TEST(random_liquids_flow_as_the_plain_reference_says)
{
    static const enum material materials[] = {WATER, SAND, ROCK, WATER, SCREE, LAVA};
    static const int lefts[] = {LEFT, -20, GRID_WIDTH - 100, 100};
    uint32_t state = (uint32_t)_i;

    lay_basin();
    ground_set_box(&ground, 0, 130, FLOOR + 10, FLOOR + 12, BEDROCK);
    ground_set_box(&ground, GRID_WIDTH - 70, GRID_WIDTH - 1, FLOOR, FLOOR + 2, BEDROCK);
    if (_i >= 6)
        liquid_flood(&ground, FLOOR + 4, WATER);
    scatter_discs(&state, lefts[_i % 4], 120, FLOOR - 70, materials,
                  COUNT_OF(materials) - _i % 3 / 2);
    ground.roll_after = _i >= STEPPED_CASES ? 10 : 0;
    plain_check_settling(&ground, &settling, state, 150);
    ck_assert_int_gt(settling.flowed, 5000);
}
END_TEST

/* Noise makes many short spans, pockets and bodies. It lies in each corner, and across borders. */
START_TEST(froth_flows_as_the_plain_reference_says)
{
    static const enum material materials[] = {EMPTY, WATER, WATER, SOIL, SAND, BEDROCK, WATER};
    enum { WIDTH = 150, HEIGHT = 40 };
    int left = _i % 2 ? GRID_WIDTH - WIDTH : 0, top = _i / 2 % 2 ? GRID_HEIGHT - HEIGHT : 0;
    uint32_t state = (uint32_t)_i;

    ground = (struct ground){0};
    for (int y = top; y < top + HEIGHT; y++)
        for (int x = left; x < left + WIDTH; x++)
            ground_set(&ground, x, y, materials[test_random(&state, COUNT_OF(materials))]);
    liquid_pour(&ground, left + 64, top + 5, 12, LAVA);
    ground_set_box(&ground, left + 50, left + 80, top + 20, top + 30, ROCK);
    if (_i >= 4)
        liquid_flood(&ground, GRID_HEIGHT - 3, WATER);
    ground_wake(&ground, top, top + HEIGHT);
    ground.roll_after = _i >= STEPPED_CASES ? 2 : 0;
    plain_check_settling(&ground, &settling, state, 60);
    ck_assert_int_gt(settling.flowed, 2000);
}
END_TEST

/* Rock is never mobile, so nothing but the start of the settling looks at what it has displaced. */
START_TEST(liquid_that_rock_has_lifted_runs_off)
{
    lay_basin();
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 1, FLOOR - 1, BEDROCK);
    ground_set_box(&ground, LEFT + 70, LEFT + 75, FLOOR - 2, FLOOR - 2, WATER);
    ground_set_box(&ground, LEFT + 70, LEFT + 75, FLOOR - 2, FLOOR - 2, ROCK);
    plain_check_settling(&ground, &settling, 1, 60);
    ck_assert_int_ne(liquid_at(&ground, LEFT + 72, FLOOR - 3), WATER);
}
END_TEST

/* Under a comb of walls, each column of water is a span in every row. One column stands higher. */
START_TEST(spray_is_not_levelled)
{
    static const int depths[] = {7, 10, 25}; /* for under MAX_SPANS, over it, and over twice it */
    int top = FLOOR - depths[_i];

    ground = (struct ground){0};
    ground_set_box(&ground, 0, GRID_WIDTH - 1, FLOOR + 1, FLOOR + 1, BEDROCK);
    for (int x = 0; x < GRID_WIDTH; x += 2)
        ground_set_column(&ground, x, top - 10, FLOOR - 1, BEDROCK);
    ground_set_column(&ground, 0, FLOOR, FLOOR, BEDROCK);
    ground_set_column(&ground, GRID_WIDTH - 1, top - 10, FLOOR, BEDROCK);
    ground_set_box(&ground, 0, GRID_WIDTH - 1, top, FLOOR, WATER);
    ground_set_column(&ground, LEFT + 1, top - 5, top, WATER);
    plain_check_settling(&ground, &settling, 1, 30);
    ck_assert_int_eq(settling.flowed > 0, _i == 0);
}
END_TEST

START_TEST(volume_is_conserved_and_comes_to_rest)
{
    enum material liquid = _i % 2 ? LAVA : WATER;
    const enum material materials[] = {liquid, SAND, liquid, ROCK, SOIL, liquid, SCREE};
    uint32_t state = (uint32_t)_i;

    lay_basin();
    scatter_discs(&state, LEFT + 20, RIGHT - LEFT - 40, FLOOR - 110, materials,
                  COUNT_OF(materials));
    ground_anchor(&ground);

    int volume = count_of(liquid), mass = ground_mass(&ground);
    settle();
    ck_assert_int_eq(count_of(liquid), volume);
    ck_assert_int_eq(liquid_volume(&ground, liquid), volume);
    ck_assert_int_eq(ground_mass(&ground), mass);
    settle();
    ck_assert_int_eq(settling.flowed, 0);
}
END_TEST

START_TEST(it_finds_one_level_under_a_wall)
{
    lay_basin();
    ground_set_box(&ground, LEFT + 50, LEFT + 60, RIM, FLOOR - 8, BEDROCK);
    ground_set_box(&ground, LEFT, LEFT + 49, FLOOR - 150, FLOOR - 1, _i ? LAVA : WATER);
    settle();
    for (int x = LEFT + 61; x <= RIGHT; x++)
        ck_assert_int_le(abs(surface_at(x) - surface_at(LEFT)), 1);
    ck_assert_int_lt(surface_at(RIGHT), FLOOR - 40);
}
END_TEST

START_TEST(lava_is_slower_than_water)
{
    static const enum material liquids[] = {WATER, LAVA};
    int steps[COUNT_OF(liquids)];

    for (int i = 0; i < COUNT_OF(liquids); i++) {
        lay_basin();
        liquid_pour(&ground, LEFT + 30, RIM + 40, 25, liquids[i]);
        settle();
        steps[i] = settling.steps;
    }
    ck_assert_int_gt(2 * steps[1], 3 * steps[0]);
}
END_TEST

START_TEST(a_slide_pushes_it_up)
{
    lay_basin();
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 40, FLOOR - 1, WATER);
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 120, FLOOR - 101, SAND);
    settle();
    ck_assert_int_eq(ground_top(&ground, LEFT + 80), FLOOR - 20);
    ck_assert_int_eq(surface_at(LEFT + 80), FLOOR - 60);
}
END_TEST

START_TEST(lava_turns_to_rock_where_it_meets_water)
{
    lay_basin();
    ground_set_box(&ground, LEFT, RIGHT, FLOOR - 30, FLOOR - 1, LAVA);

    int lava = count_of(LAVA), water = liquid_pour(&ground, LEFT + 80, RIM + 60, 25, WATER);
    settle();
    ck_assert_int_gt(count_of(ROCK), RIGHT - LEFT);
    ck_assert_int_eq(count_of(LAVA) + count_of(ROCK) + count_of(SCREE), lava);
    ck_assert_int_eq(count_of(WATER), water);
}
END_TEST

START_TEST(it_leaves_the_map_unless_a_flood_holds_it)
{
    lay_basin();
    liquid_pour(&ground, 100, 400, 30, WATER);
    settle();
    ck_assert_int_eq(liquid_volume(&ground, WATER), 0);
    liquid_flood(&ground, FLOOR, WATER);

    int volume = count_of(WATER);
    settle();
    ck_assert_int_eq(count_of(WATER), volume);
    ck_assert_int_eq(surface_at(0), FLOOR);
}
END_TEST

START_TEST(the_checksum_and_the_grid_see_liquids)
{
    uint8_t ids[GRID_WIDTH];

    lay_basin();

    uint32_t dry = ground_checksum(&ground);
    ground_set(&ground, LEFT, FLOOR - 1, WATER);
    ground_set(&ground, RIGHT, FLOOR - 1, LAVA);
    ground_read_row(&ground, FLOOR - 1, ids);
    ck_assert(ids[LEFT] == 6 && ids[RIGHT] == 7);
    ck_assert_uint_ne(ground_checksum(&ground), dry);
}
END_TEST

START_TEST(a_copy_keeps_nothing_of_the_liquid_that_it_replaces)
{
    static struct ground copy;
    static const struct ground empty;

    lay_basin();
    liquid_pour(&ground, LEFT + 40, FLOOR - 40, 30, WATER);
    liquid_pour(&copy, 10, GRID_HEIGHT - 1, 90, WATER);
    liquid_pour(&copy, GRID_WIDTH - 1, 0, 40, LAVA);
    ground_copy(&copy, &ground);
    ck_assert_mem_eq(copy.liquids, ground.liquids, sizeof copy.liquids);
    ground_clear(&copy);
    ck_assert_mem_eq(copy.liquids, empty.liquids, sizeof copy.liquids);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_copy_keeps_nothing_of_the_liquid_that_it_replaces);
    tcase_add_loop_test(tests, random_liquids_flow_as_the_plain_reference_says, 0,
                        STEPPED_CASES + 4);
    tcase_add_loop_test(tests, froth_flows_as_the_plain_reference_says, 0, STEPPED_CASES + 4);
    tcase_add_test(tests, liquid_that_rock_has_lifted_runs_off);
    tcase_add_loop_test(tests, spray_is_not_levelled, 0, 3);
    tcase_add_loop_test(tests, volume_is_conserved_and_comes_to_rest, 0, 12);
    tcase_add_loop_test(tests, it_finds_one_level_under_a_wall, 0, 2);
    tcase_add_test(tests, lava_is_slower_than_water);
    tcase_add_test(tests, a_slide_pushes_it_up);
    tcase_add_test(tests, lava_turns_to_rock_where_it_meets_water);
    tcase_add_test(tests, it_leaves_the_map_unless_a_flood_holds_it);
    tcase_add_test(tests, the_checksum_and_the_grid_see_liquids);
}
