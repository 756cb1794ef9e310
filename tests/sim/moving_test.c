/* Driving, jumping, being thrown, and the edges of the map. */
#include "base/arith.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/trip.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>

enum { TOP = FLAT_MATCH_SURFACE };

static int column_of(const struct tank *tank)
{
    return tank->at.x / CELL_UNITS;
}

static struct trip trip;

START_TEST(the_free_drive_is_five_to_ten_columns_for_every_class)
{
    static const char *const classes[] = {"salvager", "scout", "howitzer", "sapper", "engineer"};
    struct flat_match *flat = flat_match_duel(FRONTIER(""), classes[_i]);
    int drive = tank_trait(&flat->match, 0, TRAIT_DRIVE);

    ck_assert(drive >= 5 * GRID_WIDTH / 80 && drive <= 10 * GRID_WIDTH / 80);
    flat_match_move(flat, (struct command){.drive = 999});
    ck_assert_int_eq(column_of(&flat->match.tanks[0]), 200 + drive);
    trip_plan(&flat->match, 0, &(struct command){.jump_count = 1, .jumps = {{-1, 0}}}, &trip);
    ck_assert_int_lt(trip.end.x, flat->match.tanks[0].at.x - 30 * CELL_UNITS);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_jump_clears_a_wall_that_stops_a_drive_and_costs_some_of_it)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    flat_match_fill(flat, 220, TOP - 20, 232, TOP - 1, ROCK);
    trip_plan(&flat->match, 0, &(struct command){.drive = 70}, &trip);
    ck_assert_int_lt(trip.end.x, 220 * CELL_UNITS);
    trip_plan(&flat->match, 0,
              &(struct command){.jump_count = 3, .jumps = {{1, 0}, {1, 0}, {1, 0}}}, &trip);
    ck_assert_int_gt(trip.end.x, 240 * CELL_UNITS);
    ck_assert_int_eq(trip.jumps, 1);
    ck_assert_int_eq(trip.harm, 0);
    ck_assert_int_eq(trip.drive_left,
                     tank_trait(&flat->match, 0, TRAIT_DRIVE) - flat->rules->moving.jump_cost);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_turn_ends_where_its_route_was_shown_to)
{
    uint32_t state = 1;

    for (int i = 0; i < test_count(40); i++) {
        struct flat_match *flat = flat_match_duel(FRONTIER(""), "scout");
        struct command command = {.drive = test_random(&state, 81) - 40,
                                  .jump_count = test_random(&state, 3)};

        for (int j = 0; j < MAX_JUMPS; j++)
            command.jumps[j] =
                (struct jump){test_random(&state, 3) - 1, test_random(&state, 61) - 30};
        for (int j = 0; j < 6; j++)
            ground_pile(&flat->match.ground, 60 + test_random(&state, 280), TOP + 4,
                        12 + test_random(&state, 20), ROCK);
        ground_anchor(&flat->match.ground);
        flat->match.tanks[0].at = tank_surface(&flat->match, flat->match.tanks[0].at);
        trip_plan(&flat->match, 0, &command, &trip);
        turn_begin(&flat->turn, &flat->match, &command);
        ck_assert(flat->match.tanks[0].at.x == trip.end.x &&
                  flat->match.tanks[0].at.y == trip.end.y);
        ck_assert_int_eq(flat->match.tanks[0].full_hp - flat->match.tanks[0].hp, trip.harm);
        flat_match_free(flat);
    }
}
END_TEST

static int thrown_by_a_near_miss(const char *tank_class)
{
    struct flat_match *flat =
        flat_match_duel(FRONTIER(", 'projectiles': {'shell': {'on_end': [{'do': 'blast', 'damage': "
                                 "40, 'reach': 1600}]}}"),
                        tank_class);

    flat->match.active = 1;
    flat_match_hit(flat, "shell", 214);

    int cells = 200 - column_of(&flat->match.tanks[0]);
    flat_match_free(flat);
    return cells;
}

START_TEST(a_blast_throws_a_light_tank_further_away)
{
    ck_assert_int_gt(thrown_by_a_near_miss("howitzer"), 0);
    ck_assert_int_gt(thrown_by_a_near_miss("scout"), 2 * thrown_by_a_near_miss("howitzer"));
}
END_TEST

START_TEST(the_barrel_keeps_its_angle_to_the_horizon)
{
    struct flat_match *flat = flat_match_duel(
        _i ? FRONTIER("") : FRONTIER(", 'moving': {'level_aim': false}"), "salvager");

    flat_match_fill(flat, 203, TOP, 220, TOP + 3, EMPTY);
    ck_assert_int_ne(tank_tilt(&flat->match.ground, flat->match.tanks[0].at), 0);
    ck_assert_int_eq(tank_muzzle(&flat->match, flat->match.tanks[0].at, 450).angle == 450, _i);
    flat_match_free(flat);
}
END_TEST

START_TEST(edges_are_open_wrap_or_bounce)
{
    static const char *const mods[] = {FRONTIER(""), FRONTIER(", 'physics': {'edges': 'wrap'}"),
                                       FRONTIER(", 'physics': {'edges': 'bounce'}")};
    struct flat_match *flat = flat_match_duel(mods[_i], "salvager");

    flat_match_fire(flat, "shell", 1350, 600);
    ck_assert_int_eq(flat->turn.detonation_count, _i > 0);
    if (_i > 0)
        ck_assert_int_eq(flat->turn.detonations[0].at.x > MAP_UNITS / 2, _i == 1);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_rules_of_1_0_ignore_jumps_and_skills)
{
    struct flat_match *flat = flat_match_new("{'extends': 'standard'}", "01", ROCK);

    flat_match_move(flat, (struct command){.jump_count = 1, .jumps = {{1, 20}}, .skill = true});
    ck_assert_int_eq(column_of(&flat->match.tanks[0]), 100);
    ck_assert(!flat->turn.command.skill && flat->turn.command.jump_count == 0);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_free_drive_is_five_to_ten_columns_for_every_class, 0, 5);
    tcase_add_test(tests, a_jump_clears_a_wall_that_stops_a_drive_and_costs_some_of_it);
    tcase_add_test(tests, a_turn_ends_where_its_route_was_shown_to);
    tcase_add_test(tests, a_blast_throws_a_light_tank_further_away);
    tcase_add_loop_test(tests, the_barrel_keeps_its_angle_to_the_horizon, 0, 2);
    tcase_add_loop_test(tests, edges_are_open_wrap_or_bounce, 0, 3);
    tcase_add_test(tests, the_rules_of_1_0_ignore_jumps_and_skills);
}
