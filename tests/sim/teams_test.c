#include "base/arith.h"
#include "sim/results/ranking.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <string.h>

static void expect_order(struct flat_match *flat, const char *slots)
{
    char order[16] = "";

    for (size_t i = 0; slots[i]; i++) {
        order[i] = (char)('0' + flat->match.active);
        flat_match_pass(flat, 0);
    }
    ck_assert_str_eq(order, slots);
}

static void wreck(struct flat_match *flat, int slot)
{
    flat->match.tanks[slot].hp = 0;
    flat->match.tanks[slot].alive = false;
}

static const struct {
    const char *teams, *rounds[3];
} orders[] = {
    {"012", {"012012", "120120", "201201"}},
    {"520", {"012012", "120120", "201201"}},
    {"0011", {"02130213", "20312031", "13021302"}},
    {"0101", {"01230123", "10321032", "23012301"}},
    {"0001", {"0313230", "3031323", "1323031"}},
    {"011222", {"013024015", "130240150", "301402501"}},
};

START_TEST(teams_take_turns)
{
    struct flat_match *flat = flat_match_new("{}", orders[_i].teams, BEDROCK);

    for (int round = 0; round < 3; round++) {
        expect_order(flat, orders[_i].rounds[round]);
        match_begin_round(&flat->match);
    }
    flat_match_free(flat);
}
END_TEST

START_TEST(the_dead_are_skipped_but_their_team_is_not)
{
    struct flat_match *flat = flat_match_new("{}", "00112", BEDROCK);

    wreck(flat, 1);
    expect_order(flat, "024034");
    wreck(flat, 4);
    expect_order(flat, "020302");
    flat_match_free(flat);
}
END_TEST

START_TEST(allies_are_hurt_and_earn_nothing)
{
    struct flat_match *flat = flat_match_new(_i ? "{'extends': 'classic'}" : "{}", "001", BEDROCK);

    flat->match.tanks[1].hp = 5;
    flat_match_hit(flat, "shell", 250);
    ck_assert(!flat->match.tanks[1].alive);
    ck_assert_int_eq(flat->match.players[0].gold, 1500);
    ck_assert_int_eq(flat->match.players[0].damage_done, 0);
    ck_assert_int_eq(flat->match.players[0].kills, 0);
    ck_assert_int_eq(flat->turn.ending, ENDING_NONE);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_last_team_wins_and_scores_add_up)
{
    struct flat_match *flat = flat_match_new("{}", "010", BEDROCK);

    flat->match.tanks[1].hp = 5;
    flat->match.players[1].score = 200;
    flat_match_hit(flat, "shell", 250);
    ck_assert_int_eq(flat->turn.ending, ENDING_LAST);
    ck_assert_int_eq(flat->match.result.winner, 0);
    ck_assert_int_eq(ranking_of_match(&flat->match).side_scores[2], 155 + 50);
    ck_assert_uint_eq(ranking_of_match(&flat->match).leaders, 1 << 0 | 1 << 2);
    flat_match_free(flat);
}
END_TEST

START_TEST(at_the_cap_the_team_with_most_hp_wins)
{
    struct flat_match *flat = flat_match_new("{}", "0112", BEDROCK);

    flat->match.tanks[1].hp = 50;
    flat->match.tanks[2].hp = 50 + _i;
    while (flat->match.phase == PHASE_ROUND)
        flat_match_pass(flat, 0);
    ck_assert_int_eq(flat->turn.ending, ENDING_TURNCAP);
    ck_assert_int_eq(flat->match.result.turns, 39);
    ck_assert_int_eq(flat->match.result.winner, _i ? 1 : NOBODY);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, teams_take_turns, 0, COUNT_OF(orders));
    tcase_add_test(tests, the_dead_are_skipped_but_their_team_is_not);
    tcase_add_loop_test(tests, allies_are_hurt_and_earn_nothing, 0, 2);
    tcase_add_test(tests, the_last_team_wins_and_scores_add_up);
    tcase_add_loop_test(tests, at_the_cap_the_team_with_most_hp_wins, 0, 2);
}
