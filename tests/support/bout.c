#include "bout.h"

#include "base/text.h"
#include "format/opponent.h"
#include "test.h"

static struct mind *mind;
static int ticks;

const struct brain *bout_brain(const char *text)
{
    static struct brain *brain;
    struct problems problems = {0};
    struct error error;
    json_t *json = *text == '{' ? yard_json(text) : NULL;

    opponent_free(brain);
    brain = json ? opponent_load(json, &problems) : opponent_builtin(text);
    json_decref(json);
    ck_assert_msg(problems_finish(&problems, &error), "%s", error.text);
    ck_assert_ptr_nonnull(brain);
    return brain;
}

struct decision bout_decide(const struct brain *brain, const struct match *match)
{
    struct decision decision;

    if (!mind)
        mind = mind_new();
    mind_begin(mind, brain, match, match->phase == PHASE_ROUND ? match->active : 0);
    for (ticks = 1; !mind_tick(mind, &decision); ticks++)
        continue;
    return decision;
}

struct command bout_play(const struct brain *brain, struct yard *yard)
{
    struct decision decision = bout_decide(brain, &yard->match);

    ck_assert_int_eq(decision.kind, DECISION_SHOOT);
    yard_play(yard, decision.command);
    return decision.command;
}

const char *bout_reasons(void)
{
    static char lines[8192];
    const char *reason;
    int depth;

    *lines = '\0';
    for (int i = 0; (reason = mind_reason(mind, i, &depth)); i++)
        text_append(lines, sizeof lines, "%*s%s\n", depth, "", reason);
    return lines;
}

int bout_ticks(void)
{
    return ticks;
}
