/* Classes, their skills and promotions, and the objects on the field. */
#include "base/arith.h"
#include "ground/liquid.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/skill.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <string.h>

enum { TOP = FLAT_MATCH_SURFACE };

static int column_of(const struct tank *tank)
{
    return tank->at.x / CELL_UNITS;
}

static enum skill_refusal refusal_after(const struct flat_match *flat, struct command command)
{
    static struct trip trip;

    trip_plan(&flat->match, 0, &command, &trip);
    return skill_refusal(&flat->match, 0, &trip, NULL);
}

static void pass_both(struct flat_match *flat, bool skill)
{
    flat_match_move(flat, (struct command){.skill = skill});
    flat_match_move(flat, (struct command){0});
}

static int count_objects(const struct flat_match *flat, const char *type, int owner)
{
    int count = 0;

    for (const struct tank *tank = flat->match.tanks + MAX_PLAYERS;
         tank < flat->match.tanks + MAX_TANKS; tank++)
        count += tank->alive && tank->type == rules_find_object(flat->rules, type) &&
                 tank->owner == owner;
    return count;
}

static void upgrade(struct flat_match *flat, const char *key)
{
    promotion_choose(&flat->match, 0, rules_find_upgrade(flat->rules, key));
}

START_TEST(a_skill_goes_through_its_phases_with_their_statuses)
{
    static const enum skill_phase phases[] = {SKILL_STARTUP, SKILL_RECOVERY, SKILL_COOLDOWN,
                                              SKILL_COOLDOWN, SKILL_READY};
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "howitzer");
    int weight = tank_trait(&flat->match, 0, TRAIT_WEIGHT),
        drive = tank_trait(&flat->match, 0, TRAIT_DRIVE);

    for (int turn = 0; turn < COUNT_OF(phases); turn++) {
        ck_assert_int_eq(refusal_after(flat, (struct command){0}),
                         turn ? SKILL_UNDER_WAY : SKILL_ALLOWED);
        flat_match_move(flat, (struct command){.skill = true});
        ck_assert_int_eq(flat->match.tanks[0].skill_phase, phases[turn]);
        ck_assert_int_eq(flat->turn.leg_count > 2, turn == 1);
        ck_assert_int_eq(tank_trait(&flat->match, 0, TRAIT_WEIGHT) > weight, turn == 0);
        ck_assert_int_eq(tank_trait(&flat->match, 0, TRAIT_DRIVE) < drive, turn <= 1);
        flat_match_move(flat, (struct command){0});
    }
    flat_match_free(flat);
}
END_TEST

START_TEST(a_tank_takes_half_harm_until_its_first_turn)
{
    struct flat_match *flat = flat_match_duel("{'extends': 'frontier', 'drops': []}", "salvager");

    for (int turn = 0; turn < 2; turn++) {
        ck_assert_int_eq(tank_trait(&flat->match, 1, TRAIT_BLAST_HARM), 50);
        ck_assert_int_eq(tank_ground_harm(&flat->match, 1, 20), 10);
        flat_match_move(flat, (struct command){0});
    }
    ck_assert_int_eq(tank_ground_harm(&flat->match, 1, 20), 20);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_slam_needs_a_jump_and_spares_the_scout)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "scout");

    flat_match_place(flat, 1, 290);
    ck_assert_int_eq(refusal_after(flat, (struct command){.drive = 20}), SKILL_UNMET);
    flat_match_move(flat, (struct command){.jump_count = 1, .jumps = {{1, 0}}, .skill = true});
    ck_assert_ptr_nonnull(flat_match_event(flat, EVENT_DAMAGE, 1));
    ck_assert_ptr_null(flat_match_event(flat, EVENT_DAMAGE, 0));
    ck_assert_int_gt(column_of(&flat->match.tanks[1]), 300);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_shatter_follows_only_a_kiln)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    upgrade(flat, "potter");
    ck_assert_int_eq(refusal_after(flat, (struct command){0}), SKILL_UNMET);
    flat_match_hit(flat, "kiln", 700);
    flat_match_move(flat, (struct command){0});
    ck_assert_int_eq(refusal_after(flat, (struct command){0}), SKILL_ALLOWED);
    pass_both(flat, false);
    ck_assert_int_eq(refusal_after(flat, (struct command){0}), SKILL_UNMET);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_condition_can_ask_what_a_tank_stands_on_or_in)
{
    struct flat_match *flat =
        flat_match_duel(FRONTIER(", 'skills': {'magnet': {'conditions': [{'is': 'on', 'material': "
                                 "'sand'}, {'is': 'in', 'material': 'water', 'not': true}]}}"),
                        "salvager");

    flat_match_fill(flat, 220, TOP, 290, TOP + 5, SAND);
    flat_match_fill(flat, 260, TOP - 9, 290, TOP - 1, WATER);
    ck_assert_int_eq(refusal_after(flat, (struct command){0}), SKILL_UNMET);
    ck_assert_int_eq(refusal_after(flat, (struct command){.drive = 35}), SKILL_ALLOWED);
    ck_assert_int_eq(refusal_after(flat, (struct command){.drive = 70}), SKILL_UNMET);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_sapper_tunnels_the_way_that_it_aims)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "sapper");

    flat_match_fill(flat, 230, TOP - 90, 260, TOP - 1, ROCK);
    flat_match_play(flat,
                    (struct command){.angle = _i ? 800 : 1100, .power = POWER_MAX, .skill = true});
    ck_assert_int_gt((column_of(&flat->match.tanks[0]) - 200) * (_i ? 1 : -1), 100);
    ck_assert(!flat->match.tanks[0].buried);
    flat_match_free(flat);
}
END_TEST

START_TEST(each_hook_of_a_class_runs_when_it_should)
{
    struct flat_match *flat = flat_match_duel(
        FRONTIER(", 'classes': {'scout': {'on_turn': [{'do': 'heal', 'hp': 3, 'reach': 64, 'who': "
                 "'self'}],"
                 " 'on_hit': [{'do': 'status', 'status': 'shield', 'reach': 9999, 'who': 'self'}],"
                 " 'on_death': [{'do': 'place', 'object': 'crate'}]}}"),
        "scout");
    struct tank *scout = &flat->match.tanks[0];

    scout->hp = 50;
    flat_match_move(flat, (struct command){0});
    ck_assert_int_eq(scout->hp, 53);
    flat_match_hit(flat, "shell", 220);
    ck_assert(match_shielded(&flat->match, 0));
    flat_match_move(flat, (struct command){0});
    memset(scout->statuses, 0, sizeof scout->statuses);
    scout->hp = 1;
    flat_match_hit(flat, "shell", column_of(scout));
    ck_assert(!scout->alive);
    ck_assert_int_eq(count_objects(flat, "crate", 0), 1);
    ck_assert_int_eq(count_objects(flat, "turret", 1), 1); /* the salvager's kill */
    flat_match_free(flat);
}
END_TEST

START_TEST(a_mount_and_a_turret_fire_at_the_nearest_enemy_on_their_owners_turn)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "engineer");

    flat_match_place(flat, 1, 330);
    flat_match_object(flat, "turret", 0, 440);
    flat_match_move(flat, (struct command){0});
    ck_assert_int_eq(flat->turn.detonation_count, 2);
    ck_assert_int_eq(flat_match_event(flat, EVENT_DAMAGE, 1)->by, 0);
    flat_match_move(flat, (struct command){0});
    ck_assert_int_eq(flat->turn.detonation_count, 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_new_turret_replaces_the_oldest)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "engineer");

    flat_match_object(flat, "turret", 0, 50);
    flat_match_object(flat, "turret", 0, 80);
    flat_match_play(flat, (struct command){.angle = 600, .power = 800, .skill = true});
    ck_assert_int_eq(flat_match_events(flat, EVENT_PLACED), 1);
    ck_assert_int_eq(count_objects(flat, "turret", 0), 2);
    flat_match_free(flat);
}
END_TEST

START_TEST(barrels_set_each_other_off_and_the_shooter_is_credited)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "scout");

    flat_match_object(flat, "barrel", NOBODY, 430);
    flat_match_object(flat, "barrel", NOBODY, 472);
    flat_match_hit(flat, "shell", 415);
    ck_assert_int_eq(flat_match_events(flat, EVENT_OBJECTDEAD), 2);
    ck_assert_int_eq(flat_match_event(flat, EVENT_DAMAGE, 1)->by, 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(objects_fall_and_drown_as_tanks_do)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "scout");
    struct tank *crate = flat_match_object(flat, "crate", NOBODY, 700),
                *turret = flat_match_object(flat, "turret", 0, 900);

    flat_match_fill(flat, 680, TOP, 720, TOP + 20, EMPTY);
    flat_match_fill(flat, 880, TOP, 920, TOP + 11, EMPTY);
    flat_match_fill(flat, 880, TOP, 920, TOP + 11, WATER);
    pass_both(flat, false);
    ck_assert(crate->at.y == (TOP + 21) * CELL_UNITS && crate->hp < crate->full_hp);
    ck_assert(turret->alive);
    pass_both(flat, false);
    ck_assert(!turret->alive);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_crate_is_opened_by_the_turn_and_not_by_the_route)
{
    struct flat_match *flat = flat_match_duel(
        FRONTIER(", 'objects': {'crate': {'contents': [{'supply': 'magma', 'count': 2}]}}"),
        "scout");
    struct tank *crate = flat_match_object(flat, "crate", NOBODY, 250);
    uint32_t before = match_state_hash(&flat->match);

    refusal_after(flat, (struct command){.drive = 60});
    ck_assert_uint_eq(match_state_hash(&flat->match), before);
    flat_match_move(flat, (struct command){.drive = 60});
    ck_assert(!crate->alive);
    ck_assert_int_eq(match_stock(&flat->match, 0, rules_find_weapon(flat->rules, "magma")), 2);
    ck_assert_int_eq(flat->match.players[0].experience, flat->rules->experience.pickup);
    flat_match_free(flat);
}
END_TEST

START_TEST(damage_earns_promotions_and_each_is_chosen_once)
{
    struct flat_match *flat =
        flat_match_duel(FRONTIER(", 'experience': {'levels': [5, 500]}"), "scout");
    struct match *match = &flat->match;
    int plating = rules_find_upgrade(flat->rules, "plating"), hp = match->tanks[0].hp;

    ck_assert_ptr_null(promotion_due(match, 0));
    flat_match_hit(flat, "shell", 500);
    ck_assert_ptr_nonnull(flat_match_event(flat, EVENT_PROMOTABLE, 0));
    ck_assert(promotion_is_offered(match, 0, plating));
    ck_assert(!promotion_is_offered(match, 0, rules_find_upgrade(flat->rules, "skirmisher")));
    upgrade(flat, "plating");
    ck_assert_int_gt(match->tanks[0].hp, hp);
    ck_assert_ptr_null(promotion_due(match, 0));
    flat_match_free(flat);
}
END_TEST

START_TEST(the_match_has_a_hook_for_each_turn)
{
    struct flat_match *flat = flat_match_duel(
        FRONTIER(", 'on_turn': [{'do': 'pour', 'liquid': 'water', 'radius': 4}]"), "scout");

    flat_match_fill(flat, 0, 0, 0, TOP, BEDROCK);
    flat_match_fill(flat, GRID_WIDTH - 1, 0, GRID_WIDTH - 1, TOP, BEDROCK);
    flat_match_move(flat, (struct command){0});

    int volume = liquid_volume(&flat->match.ground, WATER);
    ck_assert_int_gt(volume, 0);
    flat_match_move(flat, (struct command){0});
    ck_assert_int_eq(liquid_volume(&flat->match.ground, WATER), 2 * volume);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_shop_changes_its_stock_and_a_tank_carries_ten_kinds)
{
    struct flat_match *flat = flat_match_shop(FRONTIER(""), "01", ROCK);
    struct match *match = &flat->match;
    unsigned offers[2] = {0};
    int kinds = 0;

    match->players[0].gold = 99999;
    for (match->round = 0; match->round < 12; match->round++)
        for (int weapon = 0; weapon < flat->rules->weapon_count; weapon++)
            offers[match->round > 0] |= (unsigned)(match_buy(match, 0, weapon) && match->round < 2)
                                        << weapon;
    for (int weapon = 0; weapon < flat->rules->weapon_count; weapon++)
        kinds += match_stock(match, 0, weapon) != 0;
    ck_assert_uint_ne(offers[0], offers[1]);
    ck_assert_int_eq(kinds, 10);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_skill_goes_through_its_phases_with_their_statuses);
    tcase_add_test(tests, a_tank_takes_half_harm_until_its_first_turn);
    tcase_add_test(tests, a_slam_needs_a_jump_and_spares_the_scout);
    tcase_add_test(tests, a_shatter_follows_only_a_kiln);
    tcase_add_test(tests, a_condition_can_ask_what_a_tank_stands_on_or_in);
    tcase_add_loop_test(tests, a_sapper_tunnels_the_way_that_it_aims, 0, 2);
    tcase_add_test(tests, each_hook_of_a_class_runs_when_it_should);
    tcase_add_test(tests, a_mount_and_a_turret_fire_at_the_nearest_enemy_on_their_owners_turn);
    tcase_add_test(tests, a_new_turret_replaces_the_oldest);
    tcase_add_test(tests, barrels_set_each_other_off_and_the_shooter_is_credited);
    tcase_add_test(tests, objects_fall_and_drown_as_tanks_do);
    tcase_add_test(tests, a_crate_is_opened_by_the_turn_and_not_by_the_route);
    tcase_add_test(tests, damage_earns_promotions_and_each_is_chosen_once);
    tcase_add_test(tests, the_match_has_a_hook_for_each_turn);
    tcase_add_test(tests, the_shop_changes_its_stock_and_a_tank_carries_ten_kinds);
}
