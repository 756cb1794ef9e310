/* What the second edition of frontier mends in how hulls meet the ground, and the first keeps. */
#include "sim/tanks/tank.h"
#include "sim/tanks/trip.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

enum { TOP = FLAT_MATCH_SURFACE, WALL = 230 };

static struct flat_match *duel(int edition)
{
    return flat_match_duel(edition == 1 ? FRONTIER("") : FRONTIER_2(""), "scout");
}

static struct flat_match *before_a_thin_wall(int edition)
{
    struct flat_match *flat = duel(edition);

    flat_match_fill(flat, WALL, TOP - 200, WALL + 3, TOP - 1, BEDROCK);
    return flat;
}

static bool went_through(const struct flat_match *flat)
{
    return flat->turn.detonation_count == 0 ||
           flat->turn.detonations[0].at.x > (WALL + 4) * CELL_UNITS;
}

START_TEST(a_wall_stops_the_front_of_a_hull)
{
    struct flat_match *flat = before_a_thin_wall(_i);

    flat_match_play(flat, (struct command){.angle = 50, .power = 1500, .drive = 90});
    ck_assert(went_through(flat) == (_i == 1));
    flat_match_free(flat);
}

START_TEST(neither_a_drive_nor_a_jump_ends_inside_a_wall)
{
    static const struct command moves[] = {{.drive = 90},
                                           {.jump_count = 2, .jumps = {{1, 9}, {1, 9}}}};
    struct flat_match *flat = before_a_thin_wall(2);
    static struct trip trip;

    trip_plan(&flat->match, 0, &moves[_i], &trip);
    ck_assert_int_eq(trip.end.x / CELL_UNITS + HALF_COLUMNS, WALL - 1);
    flat_match_free(flat);
}

START_TEST(a_barrel_does_not_reach_through_a_wall_that_the_hull_is_in)
{
    struct flat_match *flat = before_a_thin_wall(2);

    flat_match_place(flat, 0, WALL - 1);
    flat_match_play(flat, (struct command){.angle = 50, .power = 1500});
    ck_assert(!went_through(flat));
    flat_match_free(flat);
}

START_TEST(a_solid_hull_still_climbs_what_its_tracks_can)
{
    struct flat_match *flat = duel(2);
    static struct trip trip;

    for (int step = 0; step < 10; step++)
        flat_match_fill(flat, WALL + step, TOP - 6 * (step + 1), WALL + 80, TOP - 1, ROCK);
    trip_plan(&flat->match, 0, &(struct command){.drive = 60}, &trip);
    ck_assert_int_eq(trip.cells, 60);
    ck_assert_int_eq(trip.end.y / CELL_UNITS, TOP - 60);
    flat_match_free(flat);
}

START_TEST(a_wreck_goes_down_with_the_ground_under_it)
{
    struct flat_match *flat = flat_match_new(_i == 1 ? FRONTIER("") : FRONTIER_2(""), "012", ROCK);
    struct tank *wreck = &flat->match.tanks[2];
    int column = wreck->at.x / CELL_UNITS;

    wreck->alive = false;
    wreck->hp = 0;
    flat_match_fill(flat, column - 20, TOP, column + 20, TOP + 29, EMPTY);
    flat_match_pass(flat, 0);
    ck_assert_int_eq(wreck->at.y / CELL_UNITS, _i == 1 ? TOP : TOP + 30);
    flat_match_free(flat);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_wall_stops_the_front_of_a_hull, 1, 3);
    tcase_add_loop_test(tests, neither_a_drive_nor_a_jump_ends_inside_a_wall, 0, 2);
    tcase_add_test(tests, a_barrel_does_not_reach_through_a_wall_that_the_hull_is_in);
    tcase_add_test(tests, a_solid_hull_still_climbs_what_its_tracks_can);
    tcase_add_loop_test(tests, a_wreck_goes_down_with_the_ground_under_it, 1, 3);
}
