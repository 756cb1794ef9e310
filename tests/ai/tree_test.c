/* How behaviour trees run, seen through what they buy and the reasons that they give. */
#include "support/sim/ai_fixture.h"
#include "support/test.h"

#include "base/arith.h"
#include "base/text.h"
#include "sim/shop_item.h"

#include <stdlib.h>

#define YES "{'is': 'chance', 'percent': 100}"
#define NO "{'is': 'chance', 'percent': 0}"
#define FUEL "{'do': 'buy', 'ware': 'fuel'}"
#define SHIELD "{'do': 'buy', 'ware': 'shield'}"

static const char *purchase(const char *tree, const struct match *match)
{
    char file[1024];

    text_format(file, sizeof file, "{'shop': %s, 'turn': {'do': 'fire'}}", tree);

    struct record decision = ai_fixture_decide(ai_fixture_tree(file), match);
    return decision.kind == &buy_record ? rules_shop_item(match->setup.rules, decision.what)->key
                                        : "nothing";
}

static const struct {
    const char *tree, *buys;
} trees[] = {
    {"{'sequence': [" YES "," FUEL "," SHIELD "]}", "fuel"},
    {"{'sequence': [" NO "," FUEL "]}", "nothing"},
    {"{'selector': [" NO "," FUEL "," SHIELD "]}", "fuel"},
    {"{'selector': [" YES "," FUEL "]}", "nothing"},
    {"{'selector': [{'do': 'buy', 'ware': 'nuke'}, {'do': 'buy', 'ware': 'x'}," FUEL "]}", "fuel"},
    {"{'selector': [{'do': 'leave'}," FUEL "]}", "nothing"},
    {"{'if': " YES ", 'then': " FUEL "}", "fuel"},
    {"{'selector': [{'if': " NO ", 'then': " FUEL "}," SHIELD "]}", "shield"},
    {"{'if': {'not': " NO "}, 'then': " FUEL "}", "fuel"},
    {"{'if': {'not': " YES "}, 'then': " FUEL "}", "nothing"},
    {"{'selector': [{'not': " FUEL "}," SHIELD "]}", "fuel"},
    {"{'sequence': [{'try': " NO "}," FUEL "]}", "fuel"},
    {"{'if': {'parallel': [" YES "," YES "]}, 'then': " FUEL "}", "fuel"},
    {"{'if': {'parallel': [" YES "," NO "]}, 'then': " FUEL "}", "nothing"},
    {"{'if': {'parallel': [" NO "," NO "," YES "], 'need': 1}, 'then': " FUEL "}", "fuel"},
    {"{'weighted': [{'is': 'chance', 'percent': 0, 'weight': 1000}," FUEL "]}", "fuel"},
    {"{'weighted': [" NO "," NO "]}", "nothing"},
    {"{'if': {'is': 'gold', 'at_least': 1500, 'at_most': 1500}, 'then': " FUEL "}", "fuel"},
    {"{'if': {'is': 'round', 'at_least': 2}, 'then': " FUEL "}", "nothing"},
    {"{'if': {'is': 'stock', 'kind': 'rolling', 'at_least': 2}, 'then': " FUEL "}", "fuel"},
};

START_TEST(each_kind_of_node_does_as_documented)
{
    struct flat_match *flat = flat_match_shop("{}", "01", SOIL);

    ck_assert_str_eq(purchase(trees[_i].tree, &flat->match), trees[_i].buys);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_bound_that_is_left_out_holds_any_amount)
{
    struct flat_match *flat = flat_match_shop("{}", "01", SOIL);

    flat->match.players[0].gold = MAX_TOTAL;
    ck_assert_str_eq(
        purchase("{'if': {'is': 'gold', 'at_least': 1}, 'then': " FUEL "}", &flat->match), "fuel");
    flat_match_free(flat);
}
END_TEST

START_TEST(a_weighted_selector_draws_by_weight)
{
    const char *tree = "{'weighted': [{'do': 'buy', 'ware': 'fuel', 'weight': 3}," SHIELD "]}";
    struct flat_match *flat = flat_match_shop("{}", "01", SOIL);
    struct match *match = &flat->match;
    int fuel = 0;

    for (; match->setup.map_seed < 400; match->setup.map_seed++)
        fuel += strcmp(purchase(tree, match), "fuel") == 0;
    ck_assert_int_le(abs(fuel - 300), 30);
    flat_match_free(flat);
}
END_TEST

START_TEST(reasons_are_the_nodes_that_led_to_the_decision)
{
    struct flat_match *flat = flat_match_shop("{}", "01", SOIL);

    purchase("{'label': 'errands', 'selector': [" NO ", {'if': {'not': {'is': 'gold', "
             "'at_most': 9}}, 'then': " FUEL "}," SHIELD "]}",
             &flat->match);
    ck_assert_str_eq(ai_fixture_reasons(),
                     "errands (selector)\n if\n  not\n   gold: 1500\n  buy: fuel\n");
    flat_match_free(flat);
}
END_TEST

START_TEST(a_parallel_stops_its_slower_child)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);

    ai_fixture_decide(
        ai_fixture_tree("{'turn': {'sequence': [{'parallel': [{'do': 'aim', 'angles': 3},"
                        "{'do': 'aim', 'angles': 40}], 'need': 1}, {'do': 'fire'}]}}"),
        &flat->match);
    assert_contains(ai_fixture_reasons(), "aim: best of 5 ");
    flat_match_free(flat);
}
END_TEST

START_TEST(a_tree_that_decides_nothing_still_shoots)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);

    ai_fixture_play(ai_fixture_tree("{'turn': " NO "}"), flat);
    ck_assert_str_eq(ai_fixture_reasons(), "the tree decided nothing\n");
    ck_assert_int_lt(flat->match.tanks[1].hp, 100);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_greedy_tree_is_cut_short)
{
    struct flat_match *flat = flat_match_new("{}", "01", BEDROCK);
    char file[16384] = "{'turn': {'sequence': [";

    for (int i = 0; i < 80; i++)
        text_append(file, sizeof file,
                    "{'do': 'arm'}, {'do': 'aim', 'angles': 48},"
                    "{'do': 'forgive', 'plans': 32, 'samples': 34},");
    text_append(file, sizeof file, "{'do': 'fire'}]}}");
    ai_fixture_play(ai_fixture_tree(file), flat);
    assert_contains(ai_fixture_reasons(), "the tree took too long");
    ck_assert_int_lt(flat->match.tanks[1].hp, 100);
    flat_match_free(flat);
}
END_TEST

START_TEST(thinking_is_spread_over_ticks)
{
    struct flat_match *flat = flat_match_new("{}", "01", SAND);

    ai_fixture_decide(ai_fixture_tree("easy"), &flat->match);
    ai_fixture_decide(ai_fixture_tree("master"), &flat->match);
    ck_assert_int_gt(ai_fixture_ticks(), 5);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_decision_owes_nothing_to_earlier_or_abandoned_ones)
{
    struct flat_match *flat = flat_match_new("{}", "01", SOIL);
    struct flat_match *other = flat_match_new("{'extends': 'arsenal'}", "011", SAND);
    const struct tree *tree = ai_fixture_tree("master");
    struct record fresh = ai_fixture_decide(tree, &flat->match), used;
    struct runner *runner = runner_new();

    for (int ticks = 1; ticks < 12; ticks++) {
        runner_begin(runner, tree, ticks % 4 ? &flat->match : &other->match, 0);
        for (int i = 0; i < ticks; i++)
            runner_tick(runner, &used);
    }
    runner_begin(runner, tree, &flat->match, 0);
    while (!runner_tick(runner, &used))
        continue;
    ck_assert_mem_eq(&used.command, &fresh.command, sizeof used.command);
    runner_free(runner);
    flat_match_free(flat);
    flat_match_free(other);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_of_node_does_as_documented, 0, COUNT_OF(trees));
    tcase_add_test(tests, a_bound_that_is_left_out_holds_any_amount);
    tcase_add_test(tests, a_weighted_selector_draws_by_weight);
    tcase_add_test(tests, reasons_are_the_nodes_that_led_to_the_decision);
    tcase_add_test(tests, a_parallel_stops_its_slower_child);
    tcase_add_test(tests, a_tree_that_decides_nothing_still_shoots);
    tcase_add_test(tests, a_greedy_tree_is_cut_short);
    tcase_add_test(tests, thinking_is_spread_over_ticks);
    tcase_add_test(tests, a_decision_owes_nothing_to_earlier_or_abandoned_ones);
}
