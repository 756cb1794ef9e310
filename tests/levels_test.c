/* What the built-in opponents do on ground that is laid out to ask one question. */
#include "support/bout.h"
#include "support/test.h"

#include "base/text.h"
#include "sim/arith.h"
#include "sim/tank.h"

#include <stdlib.h>

enum { SELF = 100, TARGET = 250, DRAWS = 200 }; /* columns, and seeds */

static const char *const everybody[] = {"easy",   "normal", "hard", "master",
                                        "hussar", "miser",  "mole", "mortar"};

/* A built-in with no aiming error, so that its choice shows in a single shot. */
static const struct brain *steady(const char *name)
{
    char file[128];

    text_format(file, sizeof file, "{'extends': '%s', 'error': {'angle': 0, 'power': 0}}", name);
    return bout_brain(file);
}

static const char *key_of(const struct yard *yard, struct command command)
{
    return yard->rules->weapons[command.weapon].ware.key;
}

static void empty_racks(struct yard *yard)
{
    for (int weapon = 1; weapon < yard->rules->weapon_count; weapon++)
        yard->match.players[0].ammo[weapon] = 0;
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
    struct yard *yard = yard_new("{}", "01", SOIL);
    const struct brain *brain = bout_brain(specials[_i].level);
    int percent = specials[_i].percent, count = 0;

    yard_place(yard, 1, 500);
    yard->match.round_turn = 2 * (specials[_i].cycle - 1);
    for (; yard->match.setup.map_seed < DRAWS; yard->match.setup.map_seed++)
        count += bout_decide(brain, &yard->match).command.weapon != 0;
    ck_assert_int_le(abs(100 * count / DRAWS - percent), percent ? 7 : 0);
    yard_free(yard);
}
END_TEST

START_TEST(easy_never_finishes_with_a_shaped_charge)
{
    struct yard *yard = yard_new("{}", "01", SOIL);
    const struct brain *brain = steady("easy");

    empty_racks(yard);
    yard_give(yard, 0, "shaped", 9);
    yard->match.players[1].hp = 60;
    yard->match.round_turn = 10;
    for (; yard->match.setup.map_seed < DRAWS; yard->match.setup.map_seed++)
        ck_assert_str_eq(key_of(yard, bout_decide(brain, &yard->match).command), "shell");
    yard_free(yard);
}
END_TEST

START_TEST(everybody_clears_a_ridge)
{
    struct yard *yard = yard_new("{}", "01", SOIL);

    empty_racks(yard);
    yard_fill(yard, 170, 250, 180, YARD_FLOOR, BEDROCK);
    yard->match.round_turn = 4;
    bout_play(steady(everybody[_i]), yard);
    ck_assert_int_eq(yard->match.players[0].hp, 100);
    ck_assert_int_lt(yard->match.players[1].hp, 100);
    yard_free(yard);
}
END_TEST

START_TEST(nobody_blasts_itself_when_buried)
{
    struct yard *yard = yard_new("{}", "01", SOIL);

    yard_fill(yard, 2, YARD_SURFACE - 30, 200, YARD_SURFACE, SOIL);
    yard->match.players[0].buried = true;
    yard->match.round_turn = 4;
    bout_play(bout_brain(everybody[_i]), yard);
    ck_assert_ptr_null(yard_event(yard, EVENT_DAMAGE, 0));
    yard_free(yard);
}
END_TEST

START_TEST(nobody_shoots_at_an_ally)
{
    struct yard *yard = yard_new("{}", "001", SOIL);

    yard->match.players[1].hp = 10;
    bout_play(steady(everybody[_i]), yard);
    ck_assert_int_eq(yard->match.players[1].hp, 10);
    ck_assert_int_lt(yard->match.players[2].hp, 100);
    yard_free(yard);
}
END_TEST

/* How many of many shots with one error hit, when aimed by a level's tree. */
static int hits_by(const char *level, struct yard *yard)
{
    char file[128];
    int harm[MAX_PLAYERS], hits = 0;

    text_format(file, sizeof file, "{'extends': '%s', 'error': {'angle': 60, 'power': 10}}", level);

    const struct brain *brain = bout_brain(file);
    for (uint32_t seed = 0; seed < DRAWS / 2; seed++) {
        yard->match.setup.map_seed = seed;

        struct decision decision = bout_decide(brain, &yard->match);
        turn_try(&yard->turn, &yard->match, &decision.command, harm);
        hits += harm[1] > 0;
    }
    return hits;
}

START_TEST(normal_chooses_arcs_that_forgive_and_easy_does_not)
{
    struct yard *yard = yard_new("{}", "01", SOIL);

    empty_racks(yard);
    yard_place(yard, 1, 700);
    yard->match.round_turn = 2;
    ck_assert_int_gt(hits_by("normal", yard), hits_by("easy", yard) + 15);
    yard_free(yard);
}
END_TEST

/* The target stands at the end of a slab of rock, whose stem is out of a shell's reach of it. */
START_TEST(master_cuts_the_ground_from_under_a_tank_and_hard_does_not)
{
    struct yard *yard = yard_new("{}", "01", ROCK);

    empty_racks(yard);
    yard_fill(yard, TARGET - 52, 240, TARGET - 46, YARD_SURFACE, ROCK);
    yard_fill(yard, TARGET - 52, 240, TARGET + 40, 246, ROCK);
    yard_place(yard, 1, TARGET);
    bout_play(bout_brain(_i ? "master" : "hard"), yard);
    ck_assert_int_eq(yard->match.players[1].alive, !_i);
    ck_assert_int_eq(yard_events(yard, EVENT_FALLDAMAGE), _i);
    yard_free(yard);
}
END_TEST

START_TEST(master_shields_unless_its_shot_ends_the_round)
{
    struct yard *yard = yard_new("{}", "01", SOIL);

    empty_racks(yard);
    yard_give(yard, 0, "shield", 1);
    yard->match.players[1].hp = _i ? 5 : 100;
    bout_play(bout_brain("master"), yard);
    ck_assert_int_eq(yard_events(yard, EVENT_SHIELD), !_i);
    yard_free(yard);
}
END_TEST

START_TEST(master_drives_off_a_ledge_that_would_fall)
{
    struct yard *yard = yard_new("{}", "01", BEDROCK);

    empty_racks(yard);
    yard_give(yard, 0, "fuel", 4);
    yard_fill(yard, 2, 300, SELF - 16, YARD_SURFACE, BEDROCK);
    yard_fill(yard, SELF - 15, 300, SELF + 8, 303, ROCK);
    yard_place(yard, 0, SELF);
    yard_place(yard, 1, 500);
    ck_assert_int_lt(bout_play(bout_brain("master"), yard).drive, -10);
    yard_free(yard);
}
END_TEST

/* Goes through one visit to the shop, and returns the keys of what was bought. */
static const char *basket(const struct brain *brain, struct yard *yard)
{
    static char keys[256];
    struct decision decision;

    *keys = '\0';
    while ((decision = bout_decide(brain, &yard->match)).kind == DECISION_BUY) {
        ck_assert(match_buy(&yard->match, 0, decision.ware));
        text_append(keys, sizeof keys, "%s ", rules_ware(yard->rules, decision.ware)->key);
    }
    return keys;
}

START_TEST(master_saves_for_a_nuke_in_a_crowd)
{
    struct yard *yard = yard_shop("{}", "0123", SOIL);
    const struct brain *brain = bout_brain("master");

    yard->match.setup.rounds = 5;
    for (int round = 0; round < 5 && !strstr(basket(brain, yard), "nuke"); round++) {
        yard->match.round++;
        yard->match.players[0].gold += 1450;
    }
    ck_assert_int_eq(match_stock(&yard->match, 0, rules_find_ware(yard->rules, "nuke")), 1);
    yard_free(yard);
}
END_TEST

START_TEST(the_levels_buy_no_more_than_the_last_round_can_use)
{
    struct yard *yard = yard_shop("{'economy': {'start_gold': 100000}}", "01", SOIL);

    empty_racks(yard);
    yard->match.setup.rounds = 1;
    ck_assert_str_eq(basket(bout_brain(everybody[_i]), yard),
                     _i == 1 ? "breaker breaker " : "breaker ");
    yard_free(yard);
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
    struct yard *yard = yard_shop(mod, "01", SOIL);

    ck_assert_str_eq(basket(bout_brain("normal"), yard), "feather feather feather ");
    yard_free(yard);

    yard = yard_new(mod, "01", SOIL);
    yard_give(yard, 0, "feather", 1);
    yard_give(yard, 0, "shaped", 0);
    yard_give(yard, 0, "cluster", 0);

    const struct brain *brain =
        bout_brain("{'turn': {'sequence': [{'do': 'arm'}, {'do': 'aim'}, {'do': 'fire'}]}}");
    ck_assert_str_eq(key_of(yard, bout_play(brain, yard)), "feather");
    ck_assert_int_lt(yard->match.players[1].hp, 30);
    yard_free(yard);
}
END_TEST

void add_tests(TCase *tests)
{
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
