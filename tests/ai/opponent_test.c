/* Opponent files: what the loader accepts, what it says of the rest, and where files are found. */
#include "support/sim/ai_fixture.h"
#include "support/test.h"

#include "ai/registry.h"
#include "base/arith.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "game/content.h"
#include "os/dirs.h"
#include "os/file.h"

#include <stdlib.h>

/* Every mistake in a file, a line each. */
static const char *mistakes_in(const char *text)
{
    static char lines[8192];
    struct problems problems = {0};
    struct error error;
    json_t *json = flat_match_json(text);

    ck_assert_ptr_null(opponent_load(json, &problems));
    *lines = '\0';
    for (size_t i = 0; i < problems.count; i++)
        text_append(lines, sizeof lines, "%s\n", problems.list[i].text);
    problems_finish(&problems, &error);
    json_decref(json);
    return lines;
}

START_TEST(every_builtin_loads_and_introduces_itself)
{
    const struct builtin *file;
    int count = 0;

    for (; (file = builtin_at("ai", count)); count++) {
        const struct tree *tree = ai_fixture_tree(file->name);

        ck_assert_str_ne(opponent_title(tree), "");
        ck_assert_str_ne(opponent_blurb(tree), "");
    }
    ck_assert_int_ge(count, 7);
}
END_TEST

static const struct {
    const char *file, *mistake;
} broken[] = {
    {"[]", "$: expected an object"},
    {"{}", "$.turn: missing"},
    {"{'extends': 'nobody'}", "$.extends: no built-in opponent is called \"nobody\""},
    {"{'extends': 'hard', 'format': 99}", "$.format: this file needs a newer version"},
    {"{'extends': 'hard', 'error': {'angle': -1}}", "$.error.angle: expected a whole number"},
    {"{'extends': 'hard', 'Shop': 1}", "$.Shop: unknown key; expected shop"},
    {"{'turn': 7}", "$.turn: expected a node"},
    {"{'turn': {'sequence': []}}", "$.turn.sequence: expected at least one node"},
    {"{'turn': {'selector': {}}}", "$.turn.selector: expected an array"},
    {"{'turn': {'if': {'is': 'buried'}}}", "$.turn.then: missing"},
    {"{'turn': {'not': {'do': 'dance'}}}", "$.turn.not.do: no action is called \"dance\""},
    {"{'turn': {'is': 'fire'}}", "$.turn.is: \"fire\" is no condition; write \"do\""},
    {"{'turn': {'do': 'leave'}}", "$.turn.do: \"leave\" belongs in the \"shop\" tree"},
    {"{'turn': {'do': 'aim', 'angles': 0}}", "$.turn.angles: expected a whole number from 1"},
    {"{'turn': {'do': 'arm', 'kind': 'big'}}", "$.turn.kind: \"big\" is unknown"},
    {"{'turn': {'do': 'fire', 'weight': 2}}", "$.turn.weight: unknown key"},
    {"{'turn': {'do': 'fire', 'is': 'buried'}}", "$.turn.do: unknown key"},
    {"{'turn': {'is': 'hp', 'at_least': 9, 'at_most': 3}}", "$.turn.at_most: less than"},
    {"{'turn': {'parallel': [{'do': 'aim'}], 'need': 2}}", "$.turn.need: expected a whole"},
    {"{'extends': 'hard', 'shop': {'do': 'buy'}}", "$.shop.ware: missing"},
};

START_TEST(a_mistake_is_reported_at_its_path)
{
    assert_contains(mistakes_in(broken[_i].file), broken[_i].mistake);
}
END_TEST

START_TEST(all_mistakes_are_reported_at_once)
{
    ck_assert_str_eq(
        mistakes_in("{'title': 3, 'turn': {'sequence': [{'is': 'chance', 'percent': 101},"
                    "{'do': 'fire'}, {'weighted': [{'do': 'fire', 'weight': 0}]}]}}"),
        "$.title: expected a string\n"
        "$.turn.sequence[0].percent: expected a whole number from 0 to 100\n"
        "$.turn.sequence[2].weighted[0].weight: expected a whole number from 1 to 1000\n");
}
END_TEST

START_TEST(depth_and_size_are_limited)
{
    char text[32768] = "{'turn': ";

    for (int i = 0; i < MAX_NODE_DEPTH; i++)
        text_append(text, sizeof text, "{'not': ");
    text_append(text, sizeof text, "{'do': 'fire'}");
    for (int i = 0; i <= MAX_NODE_DEPTH; i++)
        text_append(text, sizeof text, "}");
    assert_contains(mistakes_in(text), "nested deeper than the limit of 48");

    text_format(text, sizeof text, "{'turn': {'sequence': [");
    for (int i = 0; i < 2 * MAX_NODES; i++)
        text_append(text, sizeof text, "{'do': 'aim'},");
    text_append(text, sizeof text, "{'do': 'fire'}]}}");
    ck_assert_str_eq(mistakes_in(text), "$.turn.sequence[511]: more nodes than the limit of 512\n");
}
END_TEST

START_TEST(a_file_takes_what_it_leaves_out_from_its_base)
{
    int nodes = ai_fixture_tree("hard")->node_count;
    const struct tree *tree = ai_fixture_tree("{'extends': 'Hard', 'error': {'angle': 20}}");

    ck_assert_int_eq(tree->node_count, nodes);
    ck_assert_int_eq(tree->error.angle, 20);
    ck_assert_int_eq(tree->error.power, 4);
    ck_assert_str_eq(opponent_title(tree), "");
}
END_TEST

START_TEST(files_are_found_by_name_and_by_path)
{
    struct seat seat = {0};
    struct error error;
    char path[PATH_SIZE];

    ck_assert(dirs_path(path, DIR_DATA, "ai/mine.json", &error) && file_make_parents(path, &error));
    test_write(path, "\xEF\xBB\xBF{\r\n \"extends\": \" EASY \",\r\n \"title\": \"Mine\"\r\n}\r\n");
    ck_assert_int_eq(content_opponent(&seat, "mine", &error), LOOKUP_FOUND);
    ck_assert_str_eq(seat.name, "Mine");
    ck_assert_ptr_nonnull(seat.tree);

    test_write("hard.json", "{\"extends\": \"easy\"}");
    ck_assert_int_eq(content_opponent(&seat, "hard.json", &error), LOOKUP_FOUND);
    ck_assert_str_eq(seat.ai, "hard-custom");

    ck_assert_int_eq(content_opponent(&seat, "HARD", &error), LOOKUP_FOUND);
    ck_assert_str_eq(seat.ai, "hard");
    ck_assert_ptr_null(seat.tree);
}
END_TEST

START_TEST(a_failed_lookup_says_why)
{
    struct seat seat = {0};
    struct error error;

    ck_assert_int_eq(content_opponent(&seat, "expert", &error), LOOKUP_UNKNOWN);
    assert_contains(error.text, "easy, normal, hard, master");
    ck_assert_int_eq(content_opponent(&seat, "./absent.json", &error), LOOKUP_BROKEN);
    assert_contains(error.text, "./absent.json");
    test_write("torn.json", "{\n\"turn\": ");
    ck_assert_int_eq(content_opponent(&seat, "torn.json", &error), LOOKUP_BROKEN);
    assert_contains(error.text, "torn.json:2:");
    test_write("wrong.json", "{\"turn\": {\"do\": \"\\u001b[2J\"}}");
    ck_assert_int_eq(content_opponent(&seat, "wrong.json", &error), LOOKUP_BROKEN);
    assert_contains(error.text, "wrong.json: $.turn.do: no action is called \"?[2J\"");
}
END_TEST

static void expect_in_manual(const char *manual, const char *macro, const char *word)
{
    char wanted[64];

    text_format(wanted, sizeof wanted, "%s %s", macro, word);
    for (const char *at = manual; (at = strstr(at, wanted)); at++)
        if (strchr(" \n", at[strlen(wanted)]))
            return;
    ck_abort_msg("neodeol-ai.5 has no \"%s\"", wanted);
}

START_TEST(the_manual_has_every_node_and_parameter)
{
    char *manual = test_read(test_source("man/neodeol-ai.5"), NULL);
    const struct leaf *leaf;

    for (int kind = 0; kind < NODE_KINDS; kind++)
        expect_in_manual(manual, ".It Ic", node_keys[kind]);
    for (int i = 0; (leaf = registry_at(i)); i++) {
        expect_in_manual(manual, ".It Ic", leaf->name);
        for (const struct param *param = leaf->params;
             param < leaf->params + leaf_param_count(leaf); param++) {
            expect_in_manual(manual, "Ar", param->name);
            for (int j = 0; param->choices && param->choices[j]; j++)
                expect_in_manual(manual, "Cm", param->choices[j]);
        }
    }
    free(manual);
}
END_TEST

START_TEST(the_example_in_the_manual_loads)
{
    char *manual = test_read(test_source("man/neodeol-ai.5"), NULL);
    char *example = strstr(strstr(manual, ".Sh EXAMPLES"), "\n{\n");

    *strstr(example, "\n.Ed") = '\0';
    ck_assert_str_ne(opponent_title(ai_fixture_tree(example + 1)), "");
    free(manual);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_builtin_loads_and_introduces_itself);
    tcase_add_loop_test(tests, a_mistake_is_reported_at_its_path, 0, COUNT_OF(broken));
    tcase_add_test(tests, all_mistakes_are_reported_at_once);
    tcase_add_test(tests, depth_and_size_are_limited);
    tcase_add_test(tests, a_file_takes_what_it_leaves_out_from_its_base);
    tcase_add_test(tests, files_are_found_by_name_and_by_path);
    tcase_add_test(tests, a_failed_lookup_says_why);
    tcase_add_test(tests, the_manual_has_every_node_and_parameter);
    tcase_add_test(tests, the_example_in_the_manual_loads);
}
