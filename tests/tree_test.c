/* How behaviour trees run, seen through what they buy and the reasons that they give. */
#include "support/bout.h"
#include "support/test.h"

#include "base/text.h"
#include "sim/arith.h"

#include <stdlib.h>

#define YES "{'is': 'chance', 'percent': 100}"
#define NO "{'is': 'chance', 'percent': 0}"
#define FUEL "{'do': 'buy', 'ware': 'fuel'}"
#define SHIELD "{'do': 'buy', 'ware': 'shield'}"

static const char *purchase(const char *tree, const struct match *match)
{
    char file[1024];

    text_format(file, sizeof file, "{'shop': %s, 'turn': {'do': 'fire'}}", tree);

    struct decision decision = bout_decide(bout_brain(file), match);
    return decision.kind == DECISION_BUY ? rules_ware(match->setup.rules, decision.ware)->key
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
    struct yard *yard = yard_shop("{}", "01", SOIL);

    ck_assert_str_eq(purchase(trees[_i].tree, &yard->match), trees[_i].buys);
    yard_free(yard);
}
END_TEST

START_TEST(a_weighted_selector_draws_by_weight)
{
    const char *tree = "{'weighted': [{'do': 'buy', 'ware': 'fuel', 'weight': 3}," SHIELD "]}";
    struct yard *yard = yard_shop("{}", "01", SOIL);
    struct match *match = &yard->match;
    int fuel = 0;

    for (; match->setup.map_seed < 400; match->setup.map_seed++)
        fuel += strcmp(purchase(tree, match), "fuel") == 0;
    ck_assert_int_le(abs(fuel - 300), 30);
    yard_free(yard);
}
END_TEST

START_TEST(reasons_are_the_nodes_that_led_to_the_decision)
{
    struct yard *yard = yard_shop("{}", "01", SOIL);

    purchase("{'label': 'errands', 'selector': [" NO ", {'if': {'not': {'is': 'gold', "
             "'at_most': 9}}, 'then': " FUEL "}," SHIELD "]}",
             &yard->match);
    ck_assert_str_eq(bout_reasons(),
                     "errands (selector)\n if\n  not\n   gold: 1500\n  buy: fuel\n");
    yard_free(yard);
}
END_TEST

START_TEST(a_parallel_stops_its_slower_child)
{
    struct yard *yard = yard_new("{}", "01", SOIL);

    bout_decide(bout_brain("{'turn': {'sequence': [{'parallel': [{'do': 'aim', 'angles': 3},"
                           "{'do': 'aim', 'angles': 40}], 'need': 1}, {'do': 'fire'}]}}"),
                &yard->match);
    assert_contains(bout_reasons(), "aim: best of 5 ");
    yard_free(yard);
}
END_TEST

START_TEST(a_tree_that_decides_nothing_still_shoots)
{
    struct yard *yard = yard_new("{}", "01", SOIL);

    bout_play(bout_brain("{'turn': " NO "}"), yard);
    ck_assert_str_eq(bout_reasons(), "the tree decided nothing\n");
    ck_assert_int_lt(yard->match.players[1].hp, 100);
    yard_free(yard);
}
END_TEST

START_TEST(a_greedy_tree_is_cut_short)
{
    struct yard *yard = yard_new("{}", "01", BEDROCK);
    char file[16384] = "{'turn': {'sequence': [";

    for (int i = 0; i < 80; i++)
        text_append(file, sizeof file,
                    "{'do': 'arm'}, {'do': 'aim', 'angles': 48},"
                    "{'do': 'forgive', 'plans': 32, 'samples': 34},");
    text_append(file, sizeof file, "{'do': 'fire'}]}}");
    bout_play(bout_brain(file), yard);
    assert_contains(bout_reasons(), "the tree took too long");
    ck_assert_int_lt(yard->match.players[1].hp, 100);
    yard_free(yard);
}
END_TEST

START_TEST(thinking_is_spread_over_ticks)
{
    struct yard *yard = yard_new("{}", "01", SAND);

    bout_decide(bout_brain("easy"), &yard->match);
    bout_decide(bout_brain("master"), &yard->match);
    ck_assert_int_gt(bout_ticks(), 5);
    yard_free(yard);
}
END_TEST

START_TEST(a_decision_owes_nothing_to_earlier_or_abandoned_ones)
{
    struct yard *yard = yard_new("{}", "01", SOIL);
    struct yard *other = yard_new("{'extends': 'arsenal'}", "011", SAND);
    const struct brain *brain = bout_brain("master");
    struct decision fresh = bout_decide(brain, &yard->match), used;
    struct mind *mind = mind_new();

    for (int ticks = 1; ticks < 12; ticks++) {
        mind_begin(mind, brain, ticks % 4 ? &yard->match : &other->match, 0);
        for (int i = 0; i < ticks; i++)
            mind_tick(mind, &used);
    }
    mind_begin(mind, brain, &yard->match, 0);
    while (!mind_tick(mind, &used))
        continue;
    ck_assert_mem_eq(&used.command, &fresh.command, sizeof used.command);
    mind_free(mind);
    yard_free(yard);
    yard_free(other);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_of_node_does_as_documented, 0, COUNT_OF(trees));
    tcase_add_test(tests, a_weighted_selector_draws_by_weight);
    tcase_add_test(tests, reasons_are_the_nodes_that_led_to_the_decision);
    tcase_add_test(tests, a_parallel_stops_its_slower_child);
    tcase_add_test(tests, a_tree_that_decides_nothing_still_shoots);
    tcase_add_test(tests, a_greedy_tree_is_cut_short);
    tcase_add_test(tests, thinking_is_spread_over_ticks);
    tcase_add_test(tests, a_decision_owes_nothing_to_earlier_or_abandoned_ones);
}
