#include "support/sim/ai_fixture.h"

#include "base/text.h"
#include "format/opponent.h"
#include "support/test.h"

static struct runner *runner;
static int ticks;

const struct tree *ai_fixture_tree(const char *text)
{
    static struct tree *tree;
    struct problems problems = {0};
    struct error error;
    json_t *json = *text == '{' ? flat_match_json(text) : NULL;

    opponent_free(tree);
    tree = json ? opponent_load(json, &problems) : opponent_builtin(text);
    json_decref(json);
    ck_assert_msg(problems_finish(&problems, &error), "%s", error.text);
    ck_assert_ptr_nonnull(tree);
    return tree;
}

struct record ai_fixture_decide(const struct tree *tree, const struct match *match)
{
    struct record decision;

    if (!runner)
        runner = runner_new();
    runner_begin(runner, tree, match, match->phase == PHASE_ROUND ? match->active : 0);
    for (ticks = 1; !runner_tick(runner, &decision); ticks++)
        continue;
    return decision;
}

struct command ai_fixture_play(const struct tree *tree, struct flat_match *flat)
{
    struct record decision = ai_fixture_decide(tree, &flat->match);

    ck_assert_ptr_eq(decision.kind, &shot_record);
    flat_match_play(flat, decision.command);
    return decision.command;
}

const char *ai_fixture_reasons(void)
{
    static char lines[8192];
    const char *reason;
    int depth;

    *lines = '\0';
    for (int i = 0; (reason = runner_reason(runner, i, &depth)); i++)
        text_append(lines, sizeof lines, "%*s%s\n", depth, "", reason);
    return lines;
}

int ai_fixture_ticks(void)
{
    return ticks;
}
