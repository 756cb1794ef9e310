/* Conquest and breakthrough: points, tickets, coming back, and finding the way. */
#include "ai/runner.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/computers.h"
#include "game/game.h"
#include "ground/liquid.h"
#include "modes/breakthrough/mode.h"
#include "modes/conquest/mode.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"
#include "sim/field/flag.h"
#include "sim/tanks/tank.h"
#include "sim/turn.h"
#include "support/sample.h"
#include "support/sim/ai_fixture.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { LEFT = 250, MIDDLE = 480, RIGHT = 710, BASE = 40 };

static const struct command pass = {.hold = true};

/* Flat rock with three points, and each tank at its base. */
static struct flat_match *start(const struct mode *mode, const char *teams, const char *mod)
{
    static struct map map = {.flag_count = 3, .base_count = SIDES};
    struct flat_match *flat = flat_match_shop(mod, teams, ROCK);

    for (int i = 0; i < map.flag_count; i++)
        map.flags[i] =
            (struct flag_site){.at = {LEFT + i * (MIDDLE - LEFT), 0}, .radius = 40, .value = 1};
    map.flags[1].asset = ASSET_SUPPLIES;
    map.flags[2].asset = ASSET_GUN;
    map.bases[0] = (struct spot){BASE, 0};
    map.bases[1] = (struct spot){GRID_WIDTH - BASE, 0};
    flat->match.setup.mode = mode;
    flat->match.setup.map = &map;
    flat->match.setup.rounds = mode->rounds;
    flat->rules->new_map = false;
    match_begin_round(&flat->match);
    return flat;
}

static void pass_cycles(struct flat_match *flat, int cycles)
{
    for (int until = conquest_cycles(&flat->match) + cycles;
         flat->match.phase == PHASE_ROUND && conquest_cycles(&flat->match) < until;)
        flat_match_play(flat, pass);
}

START_TEST(a_point_changes_hands_through_neutral_and_equals_contest_it)
{
    struct flat_match *flat =
        start(&conquest_mode, "01", FRONTIER(", 'conquest': {'capture': 100}"));
    const struct flag *flag = &flat->match.flags[0];

    flat_match_place(flat, 0, LEFT - 20);
    flat_match_place(flat, 1, LEFT + 20);
    pass_cycles(flat, 2);
    ck_assert_int_eq(flag->capture, 0);

    flat_match_place(flat, 1, 900);
    pass_cycles(flat, 1);
    ck_assert_int_eq(flag->owner, 0);

    flat_match_place(flat, 0, BASE);
    flat_match_place(flat, 1, LEFT);
    pass_cycles(flat, 1);
    ck_assert_int_eq(flag->owner, NOBODY);
    pass_cycles(flat, 1);
    ck_assert_int_eq(flag->owner, 1);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_side_that_holds_less_loses_tickets_and_then_the_match)
{
    struct flat_match *flat =
        start(&conquest_mode, "01", FRONTIER(", 'conquest': {'tickets': 10, 'point_drain': 4}"));

    flat_match_place(flat, 1, LEFT);
    pass_cycles(flat, 1);
    ck_assert_int_eq(conquest_of(&flat->match)->tickets[0], 6);
    ck_assert_int_eq(conquest_of(&flat->match)->tickets[1], 10);
    pass_cycles(flat, 2);
    ck_assert_int_eq(flat->match.phase, PHASE_OVER);
    ck_assert_int_eq(flat->match.result.winner, 1);
    flat_match_free(flat);
}
END_TEST

START_TEST(at_the_limit_equal_tickets_leave_it_to_the_points)
{
    struct flat_match *flat =
        start(&conquest_mode, "01", FRONTIER(", 'conquest': {'cycles': 2, 'point_drain': 0}"));

    flat_match_place(flat, 1, LEFT);
    pass_cycles(flat, 2);
    ck_assert_int_eq(flat->match.result.ending, ENDING_TURNCAP);
    ck_assert_int_eq(flat->match.result.winner, 1);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_flag_falls_with_its_ground_and_does_not_count_under_more)
{
    static const enum material covers[] = {ROCK, WATER};
    struct flat_match *flat = start(&conquest_mode, "01", FRONTIER(""));
    const int floor = FLAT_MATCH_SURFACE + 30;

    flat_match_place(flat, 0, LEFT - 30);
    pass_cycles(flat, 1);
    flat_match_fill(flat, LEFT - 10, FLAT_MATCH_SURFACE, LEFT + 10, floor - 1, EMPTY);
    flat_match_play(flat, pass);
    ck_assert_int_eq(flat->match.flags[0].at.y / CELL_UNITS, floor);
    ck_assert_int_eq(conquest_held(&flat->match, 0), 1);

    flat_match_fill(flat, LEFT - 10, FLAT_MATCH_SURFACE, LEFT + 10, floor - 1, covers[_i]);
    flat_match_play(flat, pass);
    ck_assert_int_eq(conquest_held(&flat->match, 0), 0);

    liquid_drain(&flat->match.ground, LEFT, floor, 100, WATER);

    flat_match_fill(flat, LEFT - 10, FLAT_MATCH_SURFACE, LEFT + 10, floor - 1, EMPTY);
    flat_match_play(flat, pass);
    ck_assert_int_eq(conquest_held(&flat->match, 0), 1);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_flooded_flag_floats_up_and_counts_again)
{
    struct flat_match *flat =
        start(&conquest_mode, "01", FRONTIER(", 'conquest': {'buoyancy': 10}"));
    const struct flag *flag = &flat->match.flags[0];
    const int floor = FLAT_MATCH_SURFACE + 30;

    flat_match_fill(flat, LEFT - 10, FLAT_MATCH_SURFACE, LEFT + 10, floor - 1, EMPTY);
    pass_cycles(flat, 1);
    flat_match_fill(flat, LEFT - 10, FLAT_MATCH_SURFACE, LEFT + 10, floor - 1, WATER);
    pass_cycles(flat, 1);
    ck_assert_int_eq(flag->at.y / CELL_UNITS, floor - 10);
    ck_assert(flag->blocked);
    pass_cycles(flat, 3);
    ck_assert_int_eq(flag->at.y / CELL_UNITS, FLAT_MATCH_SURFACE);
    ck_assert(!flag->blocked);

    liquid_drain(&flat->match.ground, LEFT, floor, 100, WATER);
    flat_match_play(flat, pass);
    ck_assert_int_eq(flag->at.y / CELL_UNITS, floor);
    flat_match_free(flat);
}
END_TEST

START_TEST(points_give_supplies_and_a_gun)
{
    struct flat_match *flat = start(&conquest_mode, "01", FRONTIER(""));
    int before = 0, after = 0;

    for (int weapon = 1; weapon < flat->rules->weapon_count; weapon++)
        before += flat->match.players[0].ammo[weapon];
    flat_match_place(flat, 0, MIDDLE);
    flat_match_place(flat, 1, RIGHT);
    pass_cycles(flat, 2);
    for (int weapon = 1; weapon < flat->rules->weapon_count; weapon++)
        after += flat->match.players[0].ammo[weapon];
    ck_assert_int_eq(after, before + 1);
    ck_assert(flat->match.tanks[MAX_PLAYERS].alive);
    ck_assert_int_eq(flat->match.tanks[MAX_PLAYERS].owner, 1);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_wreck_costs_tickets_sits_out_and_comes_back_sheltered)
{
    struct flat_match *flat = start(&conquest_mode, "0011", FRONTIER(""));
    struct match *match = &flat->match;
    int scout = rules_find_class(flat->rules, "scout");

    flat_match_place(flat, 1, LEFT);
    pass_cycles(flat, 1);
    match->players[0].upgrades[match->players[0].upgrade_count++] = 1;
    match->tanks[0].alive = match->active == 0;
    flat_match_play(flat, pass);
    match->tanks[0].alive = false;
    while (match->active != 0)
        flat_match_play(flat, pass);
    ck_assert_int_eq(conquest_of(match)->tickets[0],
                     conquest_rules(match)->tickets - conquest_rules(match)->tank_tickets);
    ck_assert_int_ge(conquest_cycles(match), 2);
    ck_assert(deploy_site_is_offered(match, AT_BASE) && deploy_site_is_offered(match, 0));
    ck_assert(!deploy_site_is_offered(match, 1));

    record_apply(match, NULL, &(struct record){&deploy_record, .what = scout, .where = 0});
    ck_assert_int_lt(abs(match->tanks[0].at.x / CELL_UNITS - LEFT), 60);
    ck_assert_int_eq(match->players[0].upgrade_count, 1);
    flat_match_play(flat, pass);
    flat_match_hit(flat, "shell", match->tanks[0].at.x / CELL_UNITS);
    ck_assert_int_eq(match->tanks[0].hp, match->tanks[0].full_hp);
    flat_match_free(flat);
}
END_TEST

START_TEST(nobody_comes_back_in_lava_or_under_rock)
{
    static const enum material fills[] = {LAVA, ROCK};
    struct flat_match *flat = start(&conquest_mode, "01", FRONTIER(""));

    flat_match_fill(flat, 0, FLAT_MATCH_SURFACE - 40, 100, FLAT_MATCH_SURFACE - 1, fills[_i]);
    deploy_again(&flat->match, 0, AT_BASE);

    struct point at = flat->match.tanks[0].at;
    ck_assert_int_eq(tank_liquid(&flat->match, at), EMPTY);
    for (int y = 0; y < at.y / CELL_UNITS; y++)
        ck_assert(!ground_filled(&flat->match.ground, at.x / CELL_UNITS, y));
    flat_match_free(flat);
}
END_TEST

START_TEST(attackers_take_the_points_in_order)
{
    struct flat_match *flat =
        start(&breakthrough_mode, "01", FRONTIER(", 'breakthrough': {'gun': 'crate'}"));

    flat_match_place(flat, 1, 900);
    flat_match_place(flat, 0, MIDDLE);
    pass_cycles(flat, 2);
    ck_assert_int_eq(flat->match.flags[1].owner, 1);
    for (int i = 0; i < 3; i++) {
        flat_match_place(flat, 0, LEFT + i * (MIDDLE - LEFT));
        pass_cycles(flat, 1);
        ck_assert_int_eq(flat->match.flags[i].owner, 0);
    }
    ck_assert_int_eq(flat->match.phase, PHASE_SHOP);
    ck_assert_int_gt(flat->match.players[0].score, 300);
    flat_match_free(flat);
}
END_TEST

START_TEST(barrels_stand_by_the_flags_and_not_among_the_tanks)
{
    struct flat_match *flat = start(&conquest_mode, "000111", "{'extends': 'frontier'}");
    const struct tank *barrels = flat->match.tanks + MAX_PLAYERS;

    for (int i = 0; i < flat->match.flag_count; i++) {
        ck_assert(barrels[i].alive);
        ck_assert_int_lt(tank_distance(barrels[i].at, flat->match.flags[i].at), 60 * CELL_UNITS);
    }
    ck_assert(!barrels[flat->match.flag_count].alive);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_computer_holds_a_shot_that_would_cost_its_side_more)
{
    struct flat_match *flat = start(&conquest_mode, "001", FRONTIER(""));
    const struct tree *tree = ai_fixture_tree(
        "{'commander': null, 'turn': {'sequence': [{'do': 'aim', 'low': 45, 'high': 45, "
        "'angles': 1}, {'do': 'fire'}]}}");

    flat->match.active = 0;
    flat_match_place(flat, 0, 300);
    flat_match_place(flat, 2, 600);
    ck_assert(!ai_fixture_decide(tree, &flat->match).command.hold);
    flat_match_place(flat, 1, 600);
    flat->match.tanks[2].hp = 1;
    ck_assert(ai_fixture_decide(tree, &flat->match).command.hold);
    flat_match_free(flat);
}
END_TEST

/* A conquest in which the seat `walker` follows its orders, and fires only to dig its way. */
static struct game *start_walk(const char *map, uint32_t seed, int walker)
{
    static const char *const seats[] = {
        "{\"ai\":\"idle\"}",
        "{\"ai\":\"walker\",\"brain\":{\"format\":3,\"turn\":{\"do\":\"pass\"}}}"};
    char text[256];

    text_format(text, sizeof text,
                "{\"neodeol\":4,\"rules\":\"frontier@2\",\"mode\":\"conquest\",\"map\":\"%s\","
                "\"mapSeed\":%u,\"players\":[%s,%s]}\n",
                map, seed, seats[!walker], seats[walker]);
    test_write("match.ndr", text);
    return must_load("match.ndr");
}

static void play_record(struct game *game, struct computers *computers)
{
    struct record record;
    struct error error;

    while (!computers_tick(computers, game, &record))
        continue;
    ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
}

/* From each base in turn, the computer goes where it is asked, unless its digging blocks the flag.
 */
START_TEST(every_point_of_a_landscape_can_be_reached_from_both_bases)
{
    static const char *const maps[] = {"dunes",   "canyon",   "isles",    "peaks",     "lakes",
                                       "caldera", "opencast", "millrace", "galleries", "oilfield"};
    int walker = _i % SIDES;
    struct game *game = start_walk(maps[_i / SIDES], 40 + (uint32_t)_i / SIDES, walker);
    struct computers *computers = computers_new();
    const struct match *match = &game->match;
    struct conquest_rules *figures = game->rules->of_modes[mode_index("conquest")];

    figures->tickets = figures->cycles = 999;
    play_record(game, computers);
    while (match->phase != PHASE_ROUND)
        play_record(game, computers);
    ck_assert_int_ge(match->flag_count, 3);
    for (int flag = 0; flag < match->flag_count; flag++)
        ck_assert(!match->flags[flag].blocked);
    for (int step = 0; step < match->flag_count; step++) {
        int flag = walker ? match->flag_count - 1 - step : step, began = match->turn;

        conquest_to_change(&game->match)->orders[walker] = (struct order){ORDER_ATTACK, flag};
        while (!match->flags[flag].blocked &&
               !flag_reaches(&match->flags[flag], match->tanks[walker].at) &&
               match->turn < began + 40)
            play_record(game, computers);
        ck_assert_msg(match->turn < began + 40, "point %d of %s was not reached", flag + 1,
                      maps[_i / SIDES]);
    }
    computers_free(computers);
    game_free(game);
}
END_TEST

START_TEST(the_recordings_play_and_seek)
{
    static const char *const paths[] = {"tests/data/mode-conquest.ndr",
                                        "tests/data/mode-breakthrough.ndr"};
    struct game *game = must_load(test_source(paths[_i]));
    struct match *match = xcalloc(1, sizeof *match);

    ck_assert_int_eq(game->match.phase, PHASE_OVER);
    for (int turn = game->match.turn; turn > 0; turn -= 17) {
        size_t index = game_turn_record(game, turn);

        game_match_before(game, index + 1, match);
        ck_assert_uint_eq(match_state_hash(match), game->records[index].state);
    }
    free(match);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, barrels_stand_by_the_flags_and_not_among_the_tanks);
    tcase_add_test(tests, the_computer_holds_a_shot_that_would_cost_its_side_more);
    tcase_add_test(tests, a_point_changes_hands_through_neutral_and_equals_contest_it);
    tcase_add_test(tests, the_side_that_holds_less_loses_tickets_and_then_the_match);
    tcase_add_test(tests, at_the_limit_equal_tickets_leave_it_to_the_points);
    tcase_add_loop_test(tests, a_flag_falls_with_its_ground_and_does_not_count_under_more, 0, 2);
    tcase_add_test(tests, a_flooded_flag_floats_up_and_counts_again);
    tcase_add_test(tests, points_give_supplies_and_a_gun);
    tcase_add_test(tests, a_wreck_costs_tickets_sits_out_and_comes_back_sheltered);
    tcase_add_loop_test(tests, nobody_comes_back_in_lava_or_under_rock, 0, 2);
    tcase_add_test(tests, attackers_take_the_points_in_order);
    tcase_add_loop_test(tests, every_point_of_a_landscape_can_be_reached_from_both_bases, 0,
                        10 * SIDES);
    tcase_add_loop_test(tests, the_recordings_play_and_seek, 0, 2);
}
