/* What the rules of classic and standard imply, and where the two differ. */
#include "sim/tanks/tank.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>

enum { STANDARD, CLASSIC, BOTH, USE_SHIELD = 1 };
static const char *const sets[BOTH] = {"{}", "{'extends': 'classic'}"};

START_TEST(a_shot_at_45_degrees_and_power_1000_flies_about_1900_pixels)
{
    struct flat_match *flat = flat_match_new(sets[_i], "01", ROCK);

    flat_match_place(flat, 0, 8);
    flat_match_fire(flat, "shell", 450, 1000);

    /* That is the whole map, so measure where the shell comes down to the muzzle's height. */
    const struct leg *leg = &flat->turn.legs[0];
    const struct point *point = &flat->turn.points[leg->first];
    while (point->y < leg->from.y)
        point++;
    ck_assert_int_gt((point->x - leg->from.x) / PIXEL_UNITS, 1860);
    ck_assert_int_lt((point->x - leg->from.x) / PIXEL_UNITS, 1940);
    flat_match_free(flat);
}
END_TEST

static int landing(struct flat_match *flat, int angle, int wind)
{
    int harm[MAX_PLAYERS];

    flat->match.wind = wind;
    turn_try(&flat->turn, &flat->match, &(struct command){.angle = angle, .power = 700}, harm);
    ck_assert_int_eq(flat->turn.detonation_count, 1);
    return flat->turn.detonations[0].at.x;
}

START_TEST(range_is_greatest_near_45_degrees_and_grows_with_the_wind)
{
    struct flat_match *flat = flat_match_new("{}", "01", ROCK);

    ck_assert_int_gt(landing(flat, 450, 0), landing(flat, 350, 0));
    ck_assert_int_gt(landing(flat, 450, 0), landing(flat, 550, 0));
    for (int wind = -4; wind < 4; wind++)
        ck_assert_int_lt(landing(flat, 450, wind), landing(flat, 450, wind + 1));
    flat_match_free(flat);
}
END_TEST

START_TEST(a_hit_falls_off_with_distance_and_pays)
{
    struct flat_match *flat = flat_match_new("{}", "01", BEDROCK);

    flat_match_hit(flat, "shell", 265);

    int distance = tank_distance(flat->match.tanks[1].at, flat->turn.detonations[0].at);
    int harm = 45 * (1024 - distance) / 1024;
    ck_assert_int_gt(harm, 10);
    ck_assert_int_eq(flat->match.tanks[1].hp, 100 - harm);
    ck_assert_int_eq(flat->match.players[0].damage_done, harm);
    ck_assert_int_eq(flat->match.players[0].gold, 1500 + 8 * harm);
    flat_match_free(flat);
}
END_TEST

START_TEST(an_impossible_command_repeats_the_last)
{
    struct flat_match *flat = flat_match_new("{}", "01", ROCK);

    flat_match_fire(flat, "breaker", 1300, 1400);
    flat_match_pass(flat, 0);
    flat_match_play(flat, (struct command){.angle = 1801, .power = -1, .weapon = 99, .use = ~0u});
    ck_assert_int_eq(flat->turn.command.angle, 1300);
    ck_assert_int_eq(flat->turn.command.power, 1400);
    ck_assert_int_eq(flat->turn.command.weapon, rules_find_weapon(flat->rules, "breaker"));
    ck_assert_uint_eq(flat->turn.command.use, 0);
    flat_match_pass(flat, 0);
    flat_match_fire(flat, "breaker", 1300, 1400);
    ck_assert_int_eq(flat->turn.command.weapon, 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(only_classic_pays_for_harming_oneself)
{
    struct flat_match *flat = flat_match_new(sets[_i], "01", BEDROCK);

    flat_match_fire(flat, "shell", 900, 400);
    ck_assert_int_lt(flat->match.tanks[0].hp, 100);
    ck_assert_int_eq(flat->match.players[0].gold > 1500, _i == CLASSIC);
    flat_match_free(flat);
}
END_TEST

START_TEST(only_classic_lets_a_shield_lapse)
{
    struct flat_match *flat = flat_match_new(sets[_i], "01", BEDROCK);

    flat_match_give(flat, 0, "shield", 1);
    flat_match_pass(flat, USE_SHIELD);
    ck_assert(match_shielded(&flat->match, 0));
    flat_match_pass(flat, 0);
    flat_match_pass(flat, 0);
    flat_match_hit(flat, "shell", 100);
    ck_assert_int_eq(flat->match.tanks[0].hp < 100, _i == CLASSIC);
    ck_assert(!match_shielded(&flat->match, 0));
    flat_match_free(flat);
}
END_TEST

START_TEST(only_classic_keeps_a_tank_buried)
{
    struct flat_match *flat = flat_match_new(sets[_i], "01", ROCK);

    flat_match_hit(flat, "mound", 250);
    ck_assert(flat->match.tanks[1].buried);
    ck_assert_int_eq(flat->match.tanks[1].hp, 94);
    ck_assert_int_eq(flat->match.players[0].damage_done, 6);
    flat_match_fire(flat, "mound", 900, 0);
    ck_assert_int_eq(flat->match.tanks[1].buried, _i == CLASSIC);
    flat_match_free(flat);
}
END_TEST

START_TEST(only_standard_drives_up_a_slope)
{
    struct flat_match *flat = flat_match_new(sets[_i], "01", ROCK);

    for (int x = 107; x < 160; x++)
        ground_set_column(&flat->match.ground, x, FLAT_MATCH_SURFACE - (x - 106),
                          FLAT_MATCH_SURFACE, ROCK);
    flat_match_give(flat, 0, "fuel", 2);
    flat_match_play(flat, (struct command){.angle = 1350, .power = POWER_MAX, .drive = 100});
    ck_assert_int_eq(flat->match.tanks[0].at.x, 128 * CELL_UNITS);
    ck_assert_int_eq(flat_match_refusal(flat, 0, "fuel"), REFUSAL_NO_STOCK);
    ck_assert_int_eq(flat->match.tanks[0].at.y < (FLAT_MATCH_SURFACE - 20) * CELL_UNITS,
                     _i == STANDARD);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_parachute_cancels_one_fall)
{
    struct flat_match *flat = flat_match_new("{}", "012", ROCK);

    flat->match.tanks[1].at.y -= 50 * CELL_UNITS;
    flat->match.tanks[2].at.y -= 50 * CELL_UNITS;
    flat_match_give(flat, 1, "parachute", 1);
    flat_match_pass(flat, 0);
    ck_assert_int_eq(flat->match.tanks[1].hp, 100);
    ck_assert_int_eq(flat_match_refusal(flat, 1, "parachute"), REFUSAL_NO_STOCK);
    ck_assert_int_eq(flat->match.tanks[2].hp, 100 - (100 - 24) / 2);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_kill_ends_the_round_and_is_scored)
{
    struct flat_match *flat = flat_match_new("{}", "01", BEDROCK);

    flat->match.tanks[1].hp = 10;
    flat_match_hit(flat, "shell", 250);
    ck_assert_int_eq(flat->turn.ending, ENDING_LAST);
    ck_assert_int_eq(flat->match.result.winner, 0);
    ck_assert_int_eq(flat->match.players[0].score, 100 + 10 + 50);
    ck_assert_int_eq(flat->match.players[0].gold, 1500 + 80 + 400 + 300);
    ck_assert_int_eq(flat->match.players[1].gold, 1500 + 250);
    ck_assert(match_buy(&flat->match, 1, rules_find_shop_item(flat->rules, "shield")));
    ck_assert(!match_buy(&flat->match, 1, rules_find_shop_item(flat->rules, "nuke")));
    ck_assert(!match_buy(&flat->match, 1, rules_find_shop_item(flat->rules, "shell")));
    ck_assert_int_eq(flat->match.players[1].gold, 1500 + 250 - 600);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_forecast_comes_true)
{
    struct flat_match *flat = flat_match_new("{}", "01", ROCK);
    bool blew = false;

    flat->rules->max_wind = 4;
    for (int turn = 1; turn < 40; turn++) {
        int forecast = match_next_wind(&flat->match);

        flat_match_pass(flat, 0);
        ck_assert_int_eq(flat->match.wind, forecast);
        blew |= forecast != 0;
    }
    ck_assert(blew);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_trial_foretells_the_shot_and_the_ground_is_accounted_for)
{
    struct flat_match *flat = flat_match_new(sets[_i], "012", SOIL);
    uint32_t random = 7;

    for (int weapon = 0; weapon < flat->rules->weapon_count; weapon++) {
        struct command command = {
            .angle = 600 + test_random(&random, 200), .power = 550, .weapon = weapon};
        int harm[MAX_PLAYERS], mass = ground_mass(&flat->match.ground);

        flat->match.active = 0;
        flat->match.players[0].ammo[weapon] = 1;
        for (int slot = 0; slot < 3; slot++)
            flat->match.tanks[slot].hp = 999;

        uint32_t state = match_state_hash(&flat->match);
        turn_try(&flat->turn, &flat->match, &command, harm);
        ck_assert_uint_eq(match_state_hash(&flat->match), state);
        flat_match_play(flat, command);
        for (int i = 0; i < flat->turn.event_count; i++)
            if (flat->turn.events[i].kind == EVENT_DAMAGE)
                harm[flat->turn.events[i].slot] -= flat->turn.events[i].amount;
        ck_assert(harm[0] == 0 && harm[1] == 0 && harm[2] == 0);
        ck_assert_int_eq(flat->turn.wave, 1);
        ck_assert_int_gt(flat->turn.removed + flat->turn.filled, 0);
        ck_assert_int_eq(ground_mass(&flat->match.ground),
                         mass - flat->turn.removed + flat->turn.filled);
    }
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_shot_at_45_degrees_and_power_1000_flies_about_1900_pixels, 0,
                        BOTH);
    tcase_add_test(tests, range_is_greatest_near_45_degrees_and_grows_with_the_wind);
    tcase_add_test(tests, a_hit_falls_off_with_distance_and_pays);
    tcase_add_test(tests, an_impossible_command_repeats_the_last);
    tcase_add_loop_test(tests, only_classic_pays_for_harming_oneself, 0, BOTH);
    tcase_add_loop_test(tests, only_classic_lets_a_shield_lapse, 0, BOTH);
    tcase_add_loop_test(tests, only_classic_keeps_a_tank_buried, 0, BOTH);
    tcase_add_loop_test(tests, only_standard_drives_up_a_slope, 0, BOTH);
    tcase_add_test(tests, a_parachute_cancels_one_fall);
    tcase_add_test(tests, a_kill_ends_the_round_and_is_scored);
    tcase_add_test(tests, the_forecast_comes_true);
    tcase_add_loop_test(tests, a_trial_foretells_the_shot_and_the_ground_is_accounted_for, 0, BOTH);
}
