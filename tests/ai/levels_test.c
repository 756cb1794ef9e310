/* What the built-in opponents do on ground that is laid out to ask one question. */
#include "support/sim/ai_fixture.h"
#include "support/test.h"

#include "ai/weapon_probe.h"
#include "base/arith.h"
#include "base/text.h"
#include "sim/tanks/tank.h"
#include "support/sim/flat_match.h"

#include <stdlib.h>

enum { SELF = 100, TARGET = 250, DRAWS = 200 }; /* columns, and seeds */

static const char *const everybody[] = {"easy",   "normal", "hard", "master",
                                        "hussar", "miser",  "mole", "mortar"};

/* A built-in with no aiming error, so that its choice shows in a single shot. */
static const struct tree *steady(const char *name)
{
    char file[128];

    text_format(file, sizeof file, "{'extends': '%s', 'error': {'angle': 0, 'power': 0}}", name);
    return ai_fixture_tree(file);
}

static const char *key_of(const struct flat_match *flat, struct command command)
{
    return flat->rules->weapons[command.weapon].shop_item.key;
}

static void empty_racks(struct flat_match *flat)
{
    for (int weapon = 1; weapon < flat->rules->weapon_count; weapon++)
        flat->match.players[0].ammo[weapon] = 0;
}

static const struct {
    const char *level;
    int cycle, percent;
} specials[] = {
    {"easy", 1, 0},   {"easy", 2, 0},    {"easy", 3, 15},
    {"normal", 1, 0}, {"normal", 2, 35}, {"hard", 1, 50},
};

START_TEST(special_weapons_come_late_and_by_chance)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);
    const struct tree *tree = ai_fixture_tree(specials[_i].level);
    int percent = specials[_i].percent, count = 0;

    flat_match_place(flat, 1, 500);
    flat->match.round_turn = 2 * (specials[_i].cycle - 1);
    for (; flat->match.setup.map_seed < DRAWS; flat->match.setup.map_seed++)
        count += ai_fixture_decide(tree, &flat->match).command.weapon != 0;
    ck_assert_int_le(abs(100 * count / DRAWS - percent), percent ? 7 : 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(easy_never_finishes_with_a_shaped_charge)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);
    const struct tree *tree = steady("easy");

    empty_racks(flat);
    flat_match_give(flat, 0, "shaped", 9);
    flat->match.tanks[1].hp = 60;
    flat->match.round_turn = 10;
    for (; flat->match.setup.map_seed < DRAWS; flat->match.setup.map_seed++)
        ck_assert_str_eq(key_of(flat, ai_fixture_decide(tree, &flat->match).command), "shell");
    flat_match_free(flat);
}
END_TEST

START_TEST(everybody_clears_a_ridge)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);

    empty_racks(flat);
    flat_match_fill(flat, 170, 250, 180, FLAT_MATCH_FLOOR, BEDROCK);
    flat->match.round_turn = 4;
    ai_fixture_play(steady(everybody[_i]), flat);
    ck_assert_int_eq(flat->match.tanks[0].hp, 100);
    ck_assert_int_lt(flat->match.tanks[1].hp, 100);
    flat_match_free(flat);
}
END_TEST

START_TEST(nobody_blasts_itself_when_buried)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);

    flat_match_fill(flat, 2, FLAT_MATCH_SURFACE - 30, 200, FLAT_MATCH_SURFACE, SOIL);
    flat->match.tanks[0].buried = true;
    flat->match.round_turn = 4;
    ai_fixture_play(ai_fixture_tree(everybody[_i]), flat);
    ck_assert_ptr_null(flat_match_event(flat, EVENT_DAMAGE, 0));
    flat_match_free(flat);
}
END_TEST

START_TEST(nobody_shoots_at_an_ally)
{
    struct flat_match *flat = flat_match_new("{}", "001", SOIL);

    flat->match.tanks[1].hp = 10;
    ai_fixture_play(steady(everybody[_i]), flat);
    ck_assert_int_eq(flat->match.tanks[1].hp, 10);
    ck_assert_int_lt(flat->match.tanks[2].hp, 100);
    flat_match_free(flat);
}
END_TEST

/* How many of many shots with one error hit, when aimed by a level's tree. */
static int hits_by(const char *level, struct flat_match *flat)
{
    char file[128];
    int harm[MAX_PLAYERS], hits = 0;

    text_format(file, sizeof file, "{'extends': '%s', 'error': {'angle': 60, 'power': 10}}", level);

    const struct tree *tree = ai_fixture_tree(file);
    for (uint32_t seed = 0; seed < DRAWS / 2; seed++) {
        flat->match.setup.map_seed = seed;

        struct record decision = ai_fixture_decide(tree, &flat->match);
        turn_try(&flat->turn, &flat->match, &decision.command, harm);
        hits += harm[1] > 0;
    }
    return hits;
}

START_TEST(normal_chooses_arcs_that_forgive_and_easy_does_not)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);

    empty_racks(flat);
    flat_match_place(flat, 1, 700);
    flat->match.round_turn = 2;
    ck_assert_int_gt(hits_by("normal", flat), hits_by("easy", flat) + 15);
    flat_match_free(flat);
}
END_TEST

/* The target stands at the end of a slab of rock, whose stem is out of a shell's reach of it. */
START_TEST(master_cuts_the_ground_from_under_a_tank_and_hard_does_not)
{
    struct flat_match *flat = flat_match_new("{}", "01", ROCK);

    empty_racks(flat);
    flat_match_fill(flat, TARGET - 52, 240, TARGET - 46, FLAT_MATCH_SURFACE, ROCK);
    flat_match_fill(flat, TARGET - 52, 240, TARGET + 40, 246, ROCK);
    flat_match_place(flat, 1, TARGET);
    ai_fixture_play(ai_fixture_tree(_i ? "master" : "hard"), flat);
    ck_assert_int_eq(flat->match.tanks[1].alive, !_i);
    ck_assert_int_eq(flat_match_events(flat, EVENT_FALLDAMAGE), _i);
    flat_match_free(flat);
}
END_TEST

START_TEST(master_shields_unless_its_shot_ends_the_round)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);

    empty_racks(flat);
    flat_match_give(flat, 0, "shield", 1);
    flat->match.tanks[1].hp = _i ? 5 : 100;
    ai_fixture_play(ai_fixture_tree("master"), flat);
    ck_assert_int_eq(flat_match_events(flat, EVENT_SHIELD), !_i);
    flat_match_free(flat);
}
END_TEST

START_TEST(master_drives_off_a_ledge_that_would_fall)
{
    struct flat_match *flat = flat_match_new("{}", "01", BEDROCK);

    empty_racks(flat);
    flat_match_give(flat, 0, "fuel", 4);
    flat_match_fill(flat, 2, 300, SELF - 16, FLAT_MATCH_SURFACE, BEDROCK);
    flat_match_fill(flat, SELF - 15, 300, SELF + 8, 303, ROCK);
    flat_match_place(flat, 0, SELF);
    flat_match_place(flat, 1, 500);
    ck_assert_int_lt(ai_fixture_play(ai_fixture_tree("master"), flat).drive, -10);
    flat_match_free(flat);
}
END_TEST

/* Goes through one visit to the shop, and returns the keys of what was bought. */
static const char *basket(const struct tree *tree, struct flat_match *flat)
{
    static char keys[256];
    struct record decision;

    *keys = '\0';
    while ((decision = ai_fixture_decide(tree, &flat->match)).kind == &buy_record) {
        ck_assert(match_buy(&flat->match, 0, decision.what));
        text_append(keys, sizeof keys, "%s ", rules_shop_item(flat->rules, decision.what)->key);
    }
    return keys;
}

START_TEST(master_saves_for_a_nuke_in_a_crowd)
{
    struct flat_match *flat = flat_match_shop("{}", "0123", SOIL);
    const struct tree *tree = ai_fixture_tree("master");

    flat->match.setup.rounds = 5;
    for (int round = 0; round < 5 && !strstr(basket(tree, flat), "nuke"); round++) {
        flat->match.round++;
        flat->match.players[0].gold += 1450;
    }
    ck_assert_int_eq(match_stock(&flat->match, 0, rules_find_shop_item(flat->rules, "nuke")), 1);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_levels_buy_no_more_than_the_last_round_can_use)
{
    struct flat_match *flat = flat_match_shop("{'economy': {'start_gold': 100000}}", "01", SOIL);

    empty_racks(flat);
    flat->match.setup.rounds = 1;
    ck_assert_str_eq(basket(ai_fixture_tree(everybody[_i]), flat),
                     _i == 1 ? "breaker breaker " : "breaker ");
    flat_match_free(flat);
}
END_TEST

/* The names say the opposite of what the weapons do. */
START_TEST(weapons_are_known_by_trial_and_not_by_name)
{
    static const char mod[] =
        "{'weapons': {'feather': {'price': 100}},"
        " 'projectiles': {'breaker': {'on_end': [{'do': 'blast', 'damage': 1, 'reach': 32}]},"
        "                 'feather': {'weight': 300,"
        "                             'on_end': [{'do': 'blast', 'damage': 90, 'reach': 2000}]}}}";
    struct flat_match *flat = flat_match_shop(mod, "01", SOIL);

    ck_assert_str_eq(basket(ai_fixture_tree("normal"), flat), "feather feather feather ");
    flat_match_free(flat);

    flat = flat_match_new(mod, "01", SOIL);
    flat_match_give(flat, 0, "feather", 1);
    flat_match_give(flat, 0, "shaped", 0);
    flat_match_give(flat, 0, "cluster", 0);

    const struct tree *tree =
        ai_fixture_tree("{'turn': {'sequence': [{'do': 'arm'}, {'do': 'aim'}, {'do': 'fire'}]}}");
    ck_assert_str_eq(key_of(flat, ai_fixture_play(tree, flat)), "feather");
    ck_assert_int_lt(flat->match.tanks[1].hp, 30);
    flat_match_free(flat);
}
END_TEST

START_TEST(trying_a_mods_weapons_takes_a_bounded_effort)
{
    static struct weapon_profiles profiles;
    static struct trial trial;
    static struct match field, copy;
    char mod[4096] =
        "{'extends': 'classic', 'projectiles': {"
        "'layer': {'on_end': [{'do': 'fire', 'projectile': 'mine', 'count': 32, 'spread': 100}]},"
        "'mine': {'motion': 'lie', 'timer': 1, 'on_tick': [{'do': 'fire', 'projectile': 'ball', "
        "'count': 32, 'speed': 600, 'angle': 900, 'fan': 800}]},"
        "'ball': {'motion': 'bounce', 'bounces': 8, 'rebound': 100}}, 'weapons': {";

    for (int i = 0; i < 24; i++)
        text_append(mod, sizeof mod, "'w%d': {'projectile': 'layer'}%s", i, i < 23 ? "," : "}}");

    struct flat_match *flat = flat_match_new(mod, "12", ROCK);
    while (weapon_probe_advance(&profiles, &trial, flat->rules, &field, &copy))
        continue;
    ck_assert_int_ge(profiles.work, 500 * WORK_PER_MS);
    ck_assert_int_lt(profiles.work, 1000 * WORK_PER_MS);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, trying_a_mods_weapons_takes_a_bounded_effort);
    tcase_add_loop_test(tests, special_weapons_come_late_and_by_chance, 0, COUNT_OF(specials));
    tcase_add_test(tests, easy_never_finishes_with_a_shaped_charge);
    tcase_add_loop_test(tests, everybody_clears_a_ridge, 0, COUNT_OF(everybody));
    tcase_add_loop_test(tests, nobody_blasts_itself_when_buried, 0, COUNT_OF(everybody));
    tcase_add_loop_test(tests, nobody_shoots_at_an_ally, 0, COUNT_OF(everybody));
    tcase_add_test(tests, normal_chooses_arcs_that_forgive_and_easy_does_not);
    tcase_add_loop_test(tests, master_cuts_the_ground_from_under_a_tank_and_hard_does_not, 0, 2);
    tcase_add_loop_test(tests, master_shields_unless_its_shot_ends_the_round, 0, 2);
    tcase_add_test(tests, master_drives_off_a_ledge_that_would_fall);
    tcase_add_test(tests, master_saves_for_a_nuke_in_a_crowd);
    tcase_add_loop_test(tests, the_levels_buy_no_more_than_the_last_round_can_use, 0, 3);
    tcase_add_test(tests, weapons_are_known_by_trial_and_not_by_name);
}
