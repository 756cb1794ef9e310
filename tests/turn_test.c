/* What the rules of classic and standard imply, and where the two differ. */
#include "sim/arith.h"
#include "sim/tank.h"
#include "support/test.h"
#include "support/yard.h"

#include <stdlib.h>

enum { STANDARD, CLASSIC, BOTH, USE_SHIELD = 1 };
static const char *const sets[BOTH] = {"{}", "{'extends': 'classic'}"};

START_TEST(a_shot_at_45_degrees_and_power_1000_flies_about_1900_pixels)
{
    struct yard *yard = yard_new(sets[_i], "01", ROCK);

    yard_place(yard, 0, 8);
    yard_fire(yard, "shell", 450, 1000);

    /* That is the whole map, so measure where the shell comes down to the muzzle's height. */
    const struct leg *leg = &yard->turn.legs[0];
    const struct point *point = &yard->turn.points[leg->first];
    while (point->y < leg->from.y)
        point++;
    ck_assert_int_gt((point->x - leg->from.x) / PIXEL_UNITS, 1860);
    ck_assert_int_lt((point->x - leg->from.x) / PIXEL_UNITS, 1940);
    yard_free(yard);
}
END_TEST

static int landing(struct yard *yard, int angle, int wind)
{
    int harm[MAX_PLAYERS];

    yard->match.wind = wind;
    turn_try(&yard->turn, &yard->match, &(struct command){.angle = angle, .power = 700}, harm);
    ck_assert_int_eq(yard->turn.detonation_count, 1);
    return yard->turn.detonations[0].at.x;
}

START_TEST(range_is_greatest_near_45_degrees_and_grows_with_the_wind)
{
    struct yard *yard = yard_new("{}", "01", ROCK);

    ck_assert_int_gt(landing(yard, 450, 0), landing(yard, 350, 0));
    ck_assert_int_gt(landing(yard, 450, 0), landing(yard, 550, 0));
    for (int wind = -4; wind < 4; wind++)
        ck_assert_int_lt(landing(yard, 450, wind), landing(yard, 450, wind + 1));
    yard_free(yard);
}
END_TEST

START_TEST(a_hit_falls_off_with_distance_and_pays)
{
    struct yard *yard = yard_new("{}", "01", BEDROCK);

    yard_hit(yard, "shell", 265);

    int distance = tank_distance(yard->match.players[1].at, yard->turn.detonations[0].at);
    int harm = 45 * (1024 - distance) / 1024;
    ck_assert_int_gt(harm, 10);
    ck_assert_int_eq(yard->match.players[1].hp, 100 - harm);
    ck_assert_int_eq(yard->match.players[0].damage_done, harm);
    ck_assert_int_eq(yard->match.players[0].gold, 1500 + 8 * harm);
    yard_free(yard);
}
END_TEST

START_TEST(an_impossible_command_repeats_the_last)
{
    struct yard *yard = yard_new("{}", "01", ROCK);

    yard_fire(yard, "breaker", 1300, 1400);
    yard_pass(yard, 0);
    yard_play(yard, (struct command){.angle = 1801, .power = -1, .weapon = 99, .use = ~0u});
    ck_assert_int_eq(yard->turn.command.angle, 1300);
    ck_assert_int_eq(yard->turn.command.power, 1400);
    ck_assert_int_eq(yard->turn.command.weapon, rules_find_weapon(yard->rules, "breaker"));
    ck_assert_uint_eq(yard->turn.command.use, 0);
    yard_pass(yard, 0);
    yard_fire(yard, "breaker", 1300, 1400);
    ck_assert_int_eq(yard->turn.command.weapon, 0);
    yard_free(yard);
}
END_TEST

START_TEST(only_classic_pays_for_harming_oneself)
{
    struct yard *yard = yard_new(sets[_i], "01", BEDROCK);

    yard_fire(yard, "shell", 900, 400);
    ck_assert_int_lt(yard->match.players[0].hp, 100);
    ck_assert_int_eq(yard->match.players[0].gold > 1500, _i == CLASSIC);
    yard_free(yard);
}
END_TEST

START_TEST(only_classic_lets_a_shield_lapse)
{
    struct yard *yard = yard_new(sets[_i], "01", BEDROCK);

    yard_give(yard, 0, "shield", 1);
    yard_pass(yard, USE_SHIELD);
    ck_assert(match_shielded(&yard->match, 0));
    yard_pass(yard, 0);
    yard_pass(yard, 0);
    yard_hit(yard, "shell", 100);
    ck_assert_int_eq(yard->match.players[0].hp < 100, _i == CLASSIC);
    ck_assert(!match_shielded(&yard->match, 0));
    yard_free(yard);
}
END_TEST

START_TEST(only_classic_keeps_a_tank_buried)
{
    struct yard *yard = yard_new(sets[_i], "01", ROCK);

    yard_hit(yard, "mound", 250);
    ck_assert(yard->match.players[1].buried);
    ck_assert_int_eq(yard->match.players[1].hp, 94);
    ck_assert_int_eq(yard->match.players[0].damage_done, 6);
    yard_fire(yard, "mound", 900, 0);
    ck_assert_int_eq(yard->match.players[1].buried, _i == CLASSIC);
    yard_free(yard);
}
END_TEST

START_TEST(only_standard_drives_up_a_slope)
{
    struct yard *yard = yard_new(sets[_i], "01", ROCK);

    for (int x = 107; x < 160; x++)
        ground_set_column(&yard->match.ground, x, YARD_SURFACE - (x - 106), YARD_SURFACE, ROCK);
    yard_give(yard, 0, "fuel", 2);
    yard_play(yard, (struct command){.angle = 1350, .power = POWER_MAX, .drive = 100});
    ck_assert_int_eq(yard->match.players[0].at.x, 128 * CELL_UNITS);
    ck_assert_int_eq(yard_refusal(yard, 0, "fuel"), REFUSAL_NO_STOCK);
    ck_assert_int_eq(yard->match.players[0].at.y < (YARD_SURFACE - 20) * CELL_UNITS,
                     _i == STANDARD);
    yard_free(yard);
}
END_TEST

START_TEST(a_parachute_cancels_one_fall)
{
    struct yard *yard = yard_new("{}", "012", ROCK);

    yard->match.players[1].at.y -= 50 * CELL_UNITS;
    yard->match.players[2].at.y -= 50 * CELL_UNITS;
    yard_give(yard, 1, "parachute", 1);
    yard_pass(yard, 0);
    ck_assert_int_eq(yard->match.players[1].hp, 100);
    ck_assert_int_eq(yard_refusal(yard, 1, "parachute"), REFUSAL_NO_STOCK);
    ck_assert_int_eq(yard->match.players[2].hp, 100 - (100 - 24) / 2);
    yard_free(yard);
}
END_TEST

START_TEST(a_kill_ends_the_round_and_is_scored)
{
    struct yard *yard = yard_new("{}", "01", BEDROCK);

    yard->match.players[1].hp = 10;
    yard_hit(yard, "shell", 250);
    ck_assert_int_eq(yard->turn.ending, ENDING_LAST);
    ck_assert_int_eq(yard->match.result.winner, 0);
    ck_assert_int_eq(yard->match.players[0].score, 100 + 10 + 50);
    ck_assert_int_eq(yard->match.players[0].gold, 1500 + 80 + 400 + 300);
    ck_assert_int_eq(yard->match.players[1].gold, 1500 + 250);
    ck_assert(match_buy(&yard->match, 1, rules_find_ware(yard->rules, "shield")));
    ck_assert(!match_buy(&yard->match, 1, rules_find_ware(yard->rules, "nuke")));
    ck_assert(!match_buy(&yard->match, 1, rules_find_ware(yard->rules, "shell")));
    ck_assert_int_eq(yard->match.players[1].gold, 1500 + 250 - 600);
    yard_free(yard);
}
END_TEST

START_TEST(the_forecast_comes_true)
{
    struct yard *yard = yard_new("{}", "01", ROCK);
    bool blew = false;

    yard->rules->max_wind = 4;
    for (int turn = 1; turn < 40; turn++) {
        int forecast = match_next_wind(&yard->match);

        yard_pass(yard, 0);
        ck_assert_int_eq(yard->match.wind, forecast);
        blew |= forecast != 0;
    }
    ck_assert(blew);
    yard_free(yard);
}
END_TEST

START_TEST(a_trial_foretells_the_shot_and_the_ground_is_accounted_for)
{
    struct yard *yard = yard_new(sets[_i], "012", SOIL);
    uint32_t random = 7;

    for (int weapon = 0; weapon < yard->rules->weapon_count; weapon++) {
        struct command command = {600 + test_random(&random, 200), 550, weapon, 0, 0};
        int harm[MAX_PLAYERS], mass = ground_mass(&yard->match.ground);

        yard->match.active = 0;
        yard->match.players[0].ammo[weapon] = 1;
        for (int slot = 0; slot < 3; slot++)
            yard->match.players[slot].hp = 999;

        uint32_t state = match_state_hash(&yard->match);
        turn_try(&yard->turn, &yard->match, &command, harm);
        ck_assert_uint_eq(match_state_hash(&yard->match), state);
        yard_play(yard, command);
        for (int i = 0; i < yard->turn.event_count; i++)
            if (yard->turn.events[i].kind == EVENT_DAMAGE)
                harm[yard->turn.events[i].slot] -= yard->turn.events[i].amount;
        ck_assert(harm[0] == 0 && harm[1] == 0 && harm[2] == 0);
        ck_assert_int_eq(yard->turn.wave, 1);
        ck_assert_int_gt(yard->turn.removed + yard->turn.filled, 0);
        ck_assert_int_eq(ground_mass(&yard->match.ground),
                         mass - yard->turn.removed + yard->turn.filled);
    }
    yard_free(yard);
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
