/* Any bytes as an opponent file. One that loads must shop and shoot legally, in bounded time. */
#include "base/text.h"
#include "format/opponent.h"
#include "format/parse.h"
#include "format/rules/rule_file.h"
#include "modes/last_standing/mode.h"
#include "sim/trig.h"

#include <assert.h>

enum { MAX_TICKS = 40 }; /* the tests cover the limit on longer thinking */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct match shop, battle;
static struct runner *runner;

static void set_up(void)
{
    text_init();

    const struct setup setup = {.mode = &last_standing_mode,
                                .rules = rule_file_builtin("standard"),
                                .landscape = landscape_find("peaks", NAME_STORED),
                                .rounds = DEFAULT_ROUNDS,
                                .player_count = 3,
                                .teams = {0, 1, 0}};

    runner = runner_new();
    match_init(&shop, &setup);
    battle = shop;
    match_buy(&battle, 0, rules_find_shop_item(setup.rules, "fuel"));
    match_buy(&battle, 0, rules_find_shop_item(setup.rules, "shield"));
    match_begin_round(&battle);
}

static void check(const struct record *decision, const struct match *match)
{
    const struct command *command = &decision->command;
    int number;

    assert((decision->kind == &shot_record) == (match->phase == PHASE_ROUND));
    if (decision->kind == &buy_record)
        assert(rules_shop_item(match->setup.rules, decision->what)->price <=
               match->players[0].gold);
    if (decision->kind != &shot_record)
        return;
    assert(command->angle >= 0 && command->angle <= ANGLE_MAX);
    assert(command->power >= 0 && command->power <= POWER_MAX);
    assert(match_refusal(match, 0, command->weapon, &number) == REFUSAL_NONE);
}

static void decide(const struct tree *tree, const struct match *match)
{
    struct record decision;

    runner_begin(runner, tree, match, 0);
    for (int tick = 0; tick < MAX_TICKS; tick++) {
        if (runner_tick(runner, &decision)) {
            check(&decision, match);
            return;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!runner)
        set_up();

    struct problems problems = {0};
    struct error error;
    json_t *json = parse_text("fuzz", (const char *)data, size, &error);
    struct tree *tree = json ? opponent_load(json, &problems) : NULL;
    bool clean = problems_finish(&problems, &error);

    assert(!json || clean == (tree != NULL));
    if (tree) {
        decide(tree, &shop);
        decide(tree, &battle);
    }
    opponent_free(tree);
    json_decref(json);
    return 0;
}
