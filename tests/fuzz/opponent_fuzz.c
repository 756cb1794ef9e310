/* Any bytes as an opponent file. One that loads must shop and shoot legally, in bounded time. */
#include "base/text.h"
#include "format/fields.h"
#include "format/opponent.h"
#include "format/rulebook.h"
#include "sim/arith.h"

#include <assert.h>

enum { MAX_TICKS = 40 }; /* the tests cover the limit on longer thinking */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct match shop, battle;
static struct mind *mind;

static void set_up(void)
{
    text_init();

    const struct setup setup = {.rules = rulebook_builtin("standard"),
                                .landscape = landscape_find("peaks"),
                                .rounds = DEFAULT_ROUNDS,
                                .player_count = 3,
                                .teams = {0, 1, 0}};

    mind = mind_new();
    match_init(&shop, &setup);
    battle = shop;
    match_buy(&battle, 0, rules_find_ware(setup.rules, "fuel"));
    match_buy(&battle, 0, rules_find_ware(setup.rules, "shield"));
    match_begin_round(&battle);
}

static void check(const struct decision *decision, const struct match *match)
{
    const struct command *command = &decision->command;
    int number;

    assert((decision->kind == DECISION_SHOOT) == (match->phase == PHASE_ROUND));
    if (decision->kind == DECISION_BUY)
        assert(rules_ware(match->setup.rules, decision->ware)->price <= match->players[0].gold);
    if (decision->kind != DECISION_SHOOT)
        return;
    assert(command->angle >= 0 && command->angle <= ANGLE_MAX);
    assert(command->power >= 0 && command->power <= POWER_MAX);
    assert(match_refusal(match, 0, command->weapon, &number) == REFUSAL_NONE);
}

static void decide(const struct brain *brain, const struct match *match)
{
    struct decision decision;

    mind_begin(mind, brain, match, 0);
    for (int tick = 0; tick < MAX_TICKS; tick++) {
        if (mind_tick(mind, &decision)) {
            check(&decision, match);
            return;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!mind)
        set_up();

    struct problems problems = {0};
    struct error error;
    json_t *json = fields_parse("fuzz", (const char *)data, size, &error);
    struct brain *brain = json ? opponent_load(json, &problems) : NULL;
    bool clean = problems_finish(&problems, &error);

    assert(!json || clean == (brain != NULL));
    if (brain) {
        decide(brain, &shop);
        decide(brain, &battle);
    }
    opponent_free(brain);
    json_decref(json);
    return 0;
}
