/* The parts that mods are made of, and the limits on them. */
#include "base/arith.h"
#include "base/text.h"
#include "sim/tanks/tank.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>

#define BLAST "{'do': 'blast', 'damage': 30, 'reach': 1024}"

/* A match in which everyone has the weapon w, which fires the projectile w. */
static struct flat_match *armed(const char *weapon, const char *projectiles, const char *status,
                                const char *teams, enum material material)
{
    char mod[2048];

    text_format(
        mod, sizeof mod,
        "{'weapons': {'w': {'start': 'endless' %s}}, 'projectiles': {%s}, 'statuses': {%s}}",
        weapon, projectiles, status);
    return flat_match_new(mod, teams, material);
}

START_TEST(a_gun_has_a_count_a_spread_a_delay_and_an_interval)
{
    struct flat_match *flat =
        armed(", 'gun': {'count': 3, 'spread': 20, 'delay': 5, 'interval': 7}",
              "'w': {'on_end': [" BLAST "]}", "", "01", ROCK);

    flat_match_pass(flat, 0);
    flat_match_fire(flat, "w", 450, 500);
    ck_assert_int_eq(flat->turn.leg_count, 3);
    for (int i = 0; i < 3; i++) {
        const struct leg *leg = &flat->turn.legs[i];

        ck_assert_int_eq(leg->start, 5 + 7 * i);
        ck_assert_int_eq(leg->owner, 1);
        ck_assert_int_eq(flat->turn.points[leg->first].x, flat->turn.points[0].x + 20 * i);
    }
    flat_match_free(flat);
}
END_TEST

START_TEST(a_timer_runs_at_its_ticks_until_an_action_ends_it)
{
    struct flat_match *flat =
        armed("",
              _i ? "'w': {'timer': 4, 'every': 10, 'on_tick': [" BLAST ", {'do': 'end'}]}"
                 : "'w': {'timer': 4, 'every': 10, 'on_tick': [" BLAST "]}",
              "", "01", ROCK);

    flat_match_fire(flat, "w", 450, 700);
    ck_assert_int_eq(flat->turn.detonation_count, _i ? 1 : 5);
    for (int i = 0; i < flat->turn.detonation_count; i++)
        ck_assert_int_eq(flat->turn.detonations[i].at.x, flat->turn.points[3 + 10 * i].x);
    flat_match_free(flat);
}
END_TEST

START_TEST(each_bounce_is_a_collision_and_shorter_than_the_last)
{
    struct flat_match *flat = armed(
        "", "'w': {'motion': 'bounce', 'bounces': 2, 'rebound': 70, 'on_collision': [" BLAST "]}",
        "", "01", ROCK);
    const struct detonation *touches = flat->turn.detonations;

    flat_match_fire(flat, "w", 450, 700);
    ck_assert_int_eq(flat->turn.detonation_count, 3);
    ck_assert_int_gt(touches[2].at.x, touches[1].at.x);
    ck_assert_int_lt(touches[2].at.x - touches[1].at.x, touches[1].at.x - touches[0].at.x);
    flat_match_free(flat);
}
END_TEST

START_TEST(only_the_next_wave_sees_a_crater)
{
    char projectiles[256];

    text_format(projectiles, sizeof projectiles,
                "'w': {'on_end': [{'do': 'carve', 'radius': 30}, {'do': 'fire', "
                "'projectile': 'shell', 'inherit': 0, 'next_wave': %s}]}",
                _i ? "true" : "false");

    struct flat_match *flat = armed("", projectiles, "", "01", SAND);
    flat_match_hit(flat, "w", 500);
    ck_assert_int_eq(flat->turn.detonations[1].wave, _i);
    ck_assert_int_eq(flat->turn.detonations[1].at.y / CELL_UNITS,
                     FLAT_MATCH_SURFACE + (_i ? 31 : 0));
    flat_match_free(flat);
}
END_TEST

START_TEST(a_kill_runs_its_hook_at_the_wreck_and_can_chain)
{
    struct flat_match *flat =
        armed("", "'w': {'on_end': [" BLAST "], 'on_kill': [" BLAST "]}", "", "0123", BEDROCK);

    for (int slot = 1; slot < 4; slot++) {
        flat_match_place(flat, slot, 500 + 25 * slot);
        flat->match.tanks[slot].hp = 1;
    }
    flat_match_hit(flat, "w", 505);
    ck_assert_int_eq(flat->turn.wave, 4);
    ck_assert_int_eq(flat->match.result.rewards[0].kills, 3);
    flat_match_free(flat);
}
END_TEST

static struct flat_match *minefield(const char *teams)
{
    struct flat_match *flat = armed("",
                                    "'w': {'on_end': [{'do': 'fire', 'projectile': 'mine'}]},"
                                    "'mine': {'motion': 'lie', 'sense': 512, 'timer': 9,"
                                    "         'on_tick': [{'do': 'end'}], 'on_end': [" BLAST "]}",
                                    "", teams, BEDROCK);

    flat_match_hit(flat, "w", 300);
    ck_assert_int_eq(flat->match.mine_count, 1);
    return flat;
}

START_TEST(a_mine_waits_for_its_timer)
{
    struct flat_match *flat = minefield("01");

    for (int turn = 1; turn <= 9; turn++) {
        flat_match_pass(flat, 0);
        ck_assert_int_eq(flat->turn.detonation_count, turn == 9);
        ck_assert_int_eq(flat->match.mine_count, turn < 9);
    }
    flat_match_free(flat);
}
END_TEST

START_TEST(a_mine_stops_an_opponent_and_spares_an_ally)
{
    struct flat_match *flat = minefield(_i ? "001" : "012");

    flat->match.active = 1;
    flat_match_give(flat, 1, "fuel", 9);
    flat_match_play(flat, (struct command){.angle = 1350, .power = POWER_MAX, .drive = 100});
    ck_assert_int_eq(flat->match.mine_count, _i);
    ck_assert_int_eq(flat->match.tanks[1].at.x == 350 * CELL_UNITS, _i);
    ck_assert_int_eq(flat->match.players[0].damage_done, 100 - flat->match.tanks[1].hp);
    ck_assert_int_eq(flat->match.tanks[1].hp == 100, _i);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_blast_sets_off_a_mine_in_the_next_wave)
{
    struct flat_match *flat = minefield("01");

    flat_match_hit(flat, "shell", 310);
    ck_assert_int_eq(flat->match.mine_count, 0);
    ck_assert_int_eq(flat->turn.detonations[1].wave, 1);
    ck_assert_int_eq(flat->turn.detonations[1].blame.by, 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_mine_is_state_until_the_round_ends)
{
    struct flat_match *flat = minefield("01");
    uint32_t state = match_state_hash(&flat->match);

    flat->match.mines[0].at.x++;
    ck_assert_uint_ne(match_state_hash(&flat->match), state);
    flat->match.tanks[0].hp = 1;
    flat_match_hit(flat, "shell", 100);
    ck_assert_int_eq(flat->match.phase, PHASE_SHOP);
    ck_assert_int_eq(flat->match.mine_count, 0);
    flat_match_free(flat);
}
END_TEST

static struct flat_match *afflicted(const char *status)
{
    struct flat_match *flat =
        armed("", "'w': {'on_end': [{'do': 'status', 'status': 's', 'reach': 999}]}", status, "01",
              BEDROCK);

    flat_match_give(flat, 1, "fuel", 1);
    flat_match_hit(flat, "w", 250);
    ck_assert_ptr_nonnull(flat_match_event(flat, EVENT_STATUS, 1));
    ck_assert_int_eq(flat_match_events(flat, EVENT_STATUS), 1);
    return flat;
}

START_TEST(a_burn_lasts_its_turns_and_pays_whoever_lit_it)
{
    struct flat_match *flat = afflicted("'s': {'effect': 'burn', 'amount': 7, 'turns': 2}");

    for (int turn = 0; turn < 8; turn++)
        flat_match_pass(flat, 0);
    ck_assert_int_eq(flat->match.tanks[1].hp, 86);
    ck_assert_int_eq(flat->match.players[0].damage_done, 14);
    flat_match_free(flat);
}
END_TEST

START_TEST(armour_scales_hits)
{
    struct flat_match *flat = afflicted("'s': {'effect': 'armour', 'amount': 200}");

    flat_match_pass(flat, 0);
    flat_match_hit(flat, "shell", 250);

    int distance = tank_distance(flat->match.tanks[1].at, flat->turn.detonations[0].at);
    ck_assert_int_eq(100 - flat->match.tanks[1].hp, 2 * (45 * (1024 - distance) / 1024));
    flat_match_free(flat);
}
END_TEST

START_TEST(jams_and_pins_forbid_for_a_while)
{
    struct flat_match *flat =
        afflicted(_i ? "'s': {'effect': 'pin', 'turns': 1}" : "'s': {'effect': 'jam', 'turns': 1}");
    const char *shop_item = _i ? "fuel" : "breaker";

    ck_assert_int_eq(flat_match_refusal(flat, 1, shop_item), REFUSAL_STATUS);
    flat_match_play(flat,
                    (struct command){.angle = 1350, .power = POWER_MAX, .weapon = 1, .drive = _i});
    ck_assert_int_eq(flat->turn.command.weapon, _i);
    ck_assert_int_eq(flat_match_events(flat, EVENT_MOVE), 0);
    ck_assert_int_eq(flat_match_refusal(flat, 1, shop_item), REFUSAL_NONE);
    flat_match_free(flat);
}
END_TEST

START_TEST(conditions_say_why_not)
{
    struct flat_match *flat =
        armed(", 'from_round': 2, 'while_buried': false", "'w': {}", "", "01", ROCK);

    ck_assert_int_eq(flat_match_refusal(flat, 0, "w"), REFUSAL_TOO_EARLY);
    flat_match_fire(flat, "w", 450, 500);
    ck_assert_int_eq(flat->turn.command.weapon, 0);
    match_begin_round(&flat->match);
    ck_assert_int_eq(flat_match_refusal(flat, 0, "w"), REFUSAL_NONE);
    flat->match.tanks[0].buried = true;
    ck_assert_int_eq(flat_match_refusal(flat, 0, "w"), REFUSAL_BURIED);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_weapon_winds_up_fires_and_cools)
{
    static const enum refusal shell[] = {REFUSAL_WINDING, REFUSAL_WINDING, 0, 0, 0};
    static const enum refusal own[] = {0, 0, REFUSAL_COOLING, REFUSAL_COOLING, 0};
    struct flat_match *flat = armed(", 'windup': 2, 'cooldown': 2", "'w': {}", "", "01", ROCK);

    for (int turn = 0; turn < COUNT_OF(own); turn++) {
        flat_match_fire(flat, turn == 0 ? "w" : "shell", 1350, POWER_MAX);
        ck_assert_int_eq(flat->turn.leg_count, turn >= 2);
        ck_assert_int_eq(flat->turn.command.weapon != 0, turn <= 2);
        ck_assert_int_eq(flat_match_refusal(flat, 0, "shell"), shell[turn]);
        ck_assert_int_eq(flat_match_refusal(flat, 0, "w"), own[turn]);
        flat_match_pass(flat, 0);
    }
    flat_match_free(flat);
}
END_TEST

START_TEST(an_item_winds_up_while_its_owner_shoots)
{
    struct flat_match *flat =
        flat_match_new("{'items': {'shield': {'start': 1, 'windup': 1}}}", "01", ROCK);

    flat_match_pass(flat, 1);
    ck_assert_int_eq(flat->turn.leg_count, 1);
    ck_assert(!match_shielded(&flat->match, 0));
    flat_match_pass(flat, 0);
    flat_match_pass(flat, 0);
    ck_assert(match_shielded(&flat->match, 0));
    flat_match_free(flat);
}
END_TEST

#define AGAIN "{'do': 'fire', 'projectile': 'w', 'count': 64, 'scatter': 300"
#define HUGE_BLAST "{'do': 'blast', 'damage': 1000, 'reach': 16384}"

static const char *const runaways[] = {
    "'w': {'on_end': [{'do': 'fire', 'projectile': 'w'}]}",
    "'w': {'every': 1, 'on_tick': [" AGAIN ", 'inherit': 400}, " HUGE_BLAST "]}",
    "'w': {'on_end': [{'do': 'fire', 'projectile': 'w', 'next_wave': true}]}",
    "'w': {'weight': 0, 'hits_tanks': false, 'every': 1, 'on_tick': [" AGAIN ", 'inherit': 0}]}",
    "'w': {'every': 1, 'on_tick': [{'do': 'pile', 'material': 'sand', 'radius': 128}]}",
    "'w': {'every': 1, 'on_tick': [{'do': 'carve', 'radius': 160}], 'on_kill': [" AGAIN "}]}",
    "'w': {'motion': 'lie', 'every': 1, 'on_tick': [" AGAIN "}, " HUGE_BLAST "]}",
    "'w': {'motion': 'burrow', 'range': 0, 'on_end': [" AGAIN "}, " HUGE_BLAST "]}",
};

START_TEST(a_runaway_weapon_stops_at_the_limits)
{
    struct flat_match *flat = armed("", runaways[_i], "", "012345", ROCK);
    const struct turn *turn = &flat->turn;
    bool limited = false;

    for (int i = 0; i < 3 && flat->match.phase == PHASE_ROUND; i++) {
        flat_match_fire(flat, "w", 600, 600);
        ck_assert_int_le(turn->leg_count, MAX_LEGS);
        ck_assert_int_le(turn->detonation_count, MAX_DETONATIONS);
        ck_assert_int_le(turn->point_count, MAX_PATH_POINTS);
        ck_assert_int_le(turn->wave, MAX_WAVES);
        ck_assert_int_le(turn->earthwork, MAX_EARTHWORK);
        ck_assert_int_le(flat->match.mine_count, MAX_MINES);
        limited |= turn->missile_count == MAX_LEGS || turn->missile_count == MAX_DEPTH ||
                   turn->wave == MAX_WAVES || turn->earthwork > MAX_EARTHWORK / 2;
    }
    ck_assert(limited);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_gun_has_a_count_a_spread_a_delay_and_an_interval);
    tcase_add_loop_test(tests, a_timer_runs_at_its_ticks_until_an_action_ends_it, 0, 2);
    tcase_add_test(tests, each_bounce_is_a_collision_and_shorter_than_the_last);
    tcase_add_loop_test(tests, only_the_next_wave_sees_a_crater, 0, 2);
    tcase_add_test(tests, a_kill_runs_its_hook_at_the_wreck_and_can_chain);
    tcase_add_test(tests, a_mine_waits_for_its_timer);
    tcase_add_loop_test(tests, a_mine_stops_an_opponent_and_spares_an_ally, 0, 2);
    tcase_add_test(tests, a_blast_sets_off_a_mine_in_the_next_wave);
    tcase_add_test(tests, a_mine_is_state_until_the_round_ends);
    tcase_add_test(tests, a_burn_lasts_its_turns_and_pays_whoever_lit_it);
    tcase_add_test(tests, armour_scales_hits);
    tcase_add_loop_test(tests, jams_and_pins_forbid_for_a_while, 0, 2);
    tcase_add_test(tests, conditions_say_why_not);
    tcase_add_test(tests, a_weapon_winds_up_fires_and_cools);
    tcase_add_test(tests, an_item_winds_up_while_its_owner_shoots);
    tcase_add_loop_test(tests, a_runaway_weapon_stops_at_the_limits, 0, COUNT_OF(runaways));
}
