/* Changing an opponent's trees, and stepping through them. */
#include "ai/blackboard.h"
#include "ai/registry.h"
#include "base/arith.h"
#include "format/opponent.h"
#include "game/content.h"
#include "support/test.h"
#include "workshop/catalogue.h"
#include "workshop/sparring.h"
#include "workshop/tree_outline.h"

#include <stdlib.h>

static struct tree_outline outline;

static void start(const char *text)
{
    json_t *json = json_loads(text, 0, NULL);

    tree_outline_read(&outline, json, json);
    json_decref(json);
}

static void assert_turn(const json_t *changed, const char *expected)
{
    ck_assert_ptr_nonnull(changed);
    json_t *file = tree_outline_file(&outline, SECTION_TURN);
    char *text = json_dumps(json_object_get(file, "turn"), JSON_COMPACT);

    for (char *quote = text; (quote = strchr(quote, '"'));)
        *quote = '\'';
    ck_assert_str_eq(text, expected);
    tree_outline_read(&outline, file, file);
    json_decref(file);
    free(text);
}

START_TEST(nodes_are_added_moved_wrapped_and_deleted)
{
    start("{\"turn\": {\"do\": \"aim\"}}");
    assert_turn(tree_outline_add(&outline, 1, tree_node_new(NODE_KINDS, registry_find("fire"))),
                "{'sequence':[{'do':'aim'},{'do':'fire'}]}");
    assert_turn(tree_outline_move(&outline, 3, -1), "{'sequence':[{'do':'fire'},{'do':'aim'}]}");
    ck_assert_ptr_null(tree_outline_move(&outline, 2, -1));
    assert_turn(tree_outline_wrap(&outline, 2, NODE_SELECTOR),
                "{'sequence':[{'selector':[{'do':'fire'}]},{'do':'aim'}]}");
    assert_turn(tree_outline_move_in(&outline, 4),
                "{'sequence':[{'selector':[{'do':'fire'},{'do':'aim'}]}]}");
    assert_turn(tree_outline_move_out(&outline, 3),
                "{'sequence':[{'selector':[{'do':'aim'}]},{'do':'fire'}]}");
    assert_turn(tree_outline_unwrap(&outline, 2), "{'sequence':[{'do':'aim'},{'do':'fire'}]}");
    assert_turn(tree_outline_wrap(&outline, 2, NODE_IF),
                "{'sequence':[{'if':null,'then':{'do':'aim'}},{'do':'fire'}]}");
    assert_turn(tree_outline_add(&outline, 3, tree_node_new(NODE_KINDS, registry_find("buried"))),
                "{'sequence':[{'if':{'is':'buried'},'then':{'do':'aim'}},{'do':'fire'}]}");
    assert_turn(tree_outline_delete(&outline, 2), "{'sequence':[{'do':'fire'}]}");
    tree_outline_free(&outline);
}
END_TEST

START_TEST(only_the_inherited_tree_that_is_changed_is_written_in)
{
    start("{\"extends\": \"hard\"}");
    ck_assert(outline.rows[0].inherited);
    ck_assert_ptr_nonnull(tree_outline_wrap(&outline, 1, NODE_TRY));
    json_t *file = tree_outline_file(&outline, SECTION_TURN);

    ck_assert_ptr_nonnull(json_object_get(json_object_get(file, "turn"), "try"));
    ck_assert_ptr_null(json_object_get(file, "shop"));
    json_decref(file);
    tree_outline_free(&outline);
}
END_TEST

START_TEST(trees_that_are_far_too_large_are_cut_short)
{
    json_t *nodes = json_array();

    for (int i = 0; i < MAX_OUTLINE_ROWS; i++)
        json_array_append_new(nodes, tree_node_new(NODE_TRY, NULL));

    json_t *file =
        json_pack("{s:{s:O}, s:{s:o}}", "turn", "sequence", nodes, "shop", "selector", nodes);
    tree_outline_read(&outline, file, file);
    ck_assert_int_le(outline.count, MAX_OUTLINE_ROWS);
    ck_assert_int_eq(outline.rows[outline.count - 1].section, SECTION_COMMANDER);
    ck_assert_int_eq(outline.rows[outline.count - 1].depth, 1);
    tree_outline_free(&outline);
    json_decref(file);
}
END_TEST

static json_t *change_at_random(uint32_t *state, int row)
{
    switch (test_random(state, 7)) {
    case 0:
        return tree_outline_add(
            &outline, row, tree_node_new((enum node_kind)test_random(state, NODE_CONDITION), NULL));
    case 1:
        return tree_outline_wrap(&outline, row, (enum node_kind)test_random(state, NODE_CONDITION));
    case 2:
        return tree_outline_unwrap(&outline, row);
    case 3:
        return tree_outline_delete(&outline, row);
    case 4:
        return tree_outline_move(&outline, row, 2 * test_random(state, 2) - 1);
    case 5:
        return tree_outline_move_in(&outline, row);
    default:
        return tree_outline_move_out(&outline, row);
    }
}

START_TEST(no_change_touches_the_version_before_it)
{
    uint32_t state = 5;

    start("{\"extends\": \"master\", \"shop\": {\"selector\": [3, null, {\"sequence\": 1}, "
          "{\"not\": []}]}}");
    for (int i = 0; i < test_count(1000); i++) {
        int row = test_random(&state, outline.count);
        json_t *before = json_deep_copy(outline.original);

        change_at_random(&state, row);
        json_t *file = tree_outline_file(&outline, outline.rows[row].section);

        ck_assert(json_equal(before, outline.original));
        tree_outline_read(&outline, file, file);
        json_decref(file);
        json_decref(before);
    }
    tree_outline_free(&outline);
}
END_TEST

START_TEST(stepping_comes_to_the_same_decision)
{
    struct runner *stepped = runner_new(), *ticked = runner_new();
    struct seat seat = {0};
    struct header header;
    struct record decision;
    struct error error;
    int steps = 0;

    content_builtin_opponent(&seat, "5");
    sparring_header(&header, &seat, &seat);
    struct game *game = game_new(&header, &error);

    game_apply(game, &(struct record){.kind = &round_record}, &error);
    runner_begin(stepped, game_tree(game, 0), &game->match, 0);
    runner_begin(ticked, game_tree(game, 0), &game->match, 0);
    for (; !runner_blackboard(stepped)->decided; steps++)
        runner_step(stepped);
    while (!runner_tick(ticked, &decision))
        continue;
    ck_assert_int_gt(steps, 4);
    ck_assert_int_eq(runner_blackboard(stepped)->decision.command.angle, decision.command.angle);
    ck_assert_int_eq(runner_blackboard(stepped)->decision.command.power, decision.command.power);
    game_free(game);
    header_free(&header);
    runner_free(stepped);
    runner_free(ticked);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, nodes_are_added_moved_wrapped_and_deleted);
    tcase_add_test(tests, only_the_inherited_tree_that_is_changed_is_written_in);
    tcase_add_test(tests, trees_that_are_far_too_large_are_cut_short);
    tcase_add_test(tests, no_change_touches_the_version_before_it);
    tcase_add_test(tests, stepping_comes_to_the_same_decision);
}
