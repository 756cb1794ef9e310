#include "modes/expedition/mode.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"
#include "modes/expedition/arena.h"
#include "modes/expedition/format.h"
#include "modes/expedition/results.h"
#include "modes/expedition/setup.h"
#include "modes/expedition/sim/ai.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/choices.h"
#include "modes/expedition/sim/clauses.h"
#include "modes/expedition/sim/rewards.h"
#include "modes/expedition/sim/score.h"
#include "sim/tanks/promotion.h"

#include <stddef.h>

_Static_assert((int)MAX_STOPS <= MAX_ROUNDS, "every stop may be a battle");

static void open_match(struct match *match)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);

    expedition_to_change(match)->seed = match->setup.map_seed;
    expedition_to_change(match)->hope = content->hope;
    for (int i = 0; i < content->upgrade_count; i++)
        promotion_grant(match, PLAYER, content->upgrades[i]);
    for (int i = 0; clause_at(match, i); i++)
        if (clause_at(match, i)->upgrade >= 0)
            promotion_grant(match, PLAYER, clause_at(match, i)->upgrade);
    choice_open_route(match);
}

static enum sky sky(const struct match *match)
{
    int first;

    return stops_region(match, max(expedition_of(match)->stop_count - 1, 0), &first)->theatre.sky;
}

static uint32_t hash(uint32_t sum, const struct match *match)
{
    const struct expedition *run = expedition_of(match);

    sum = fnv_word(fnv_word(sum, (uint32_t)run->stage), (uint32_t)run->stop_count);
    if (expedition_rules(match->setup.rules)->hope > 0)
        sum = fnv_word(sum, (uint32_t)run->hope);
    return battle_hash(sum, match);
}

/* A battle begins only once one has been chosen, and only a depot has a shop. */
static const char *refusal(const struct match *match, const struct record *record)
{
    enum stage stage = expedition_of(match)->stage;

    if (record->kind == &round_record && stage != STAGE_BATTLE)
        return N_("a new round before a battle has been chosen");
    if ((record->kind == &buy_record || record->kind == &leave_record) && stage != STAGE_SHOP)
        return N_("shopping where there is no shop");
    return battle_refusal(match, record);
}

static void leave_shop(struct match *match)
{
    choice_go_on(match, FAMILY_NONE);
}

static bool awaits(const struct match *match)
{
    return expedition_of(match)->stage != STAGE_BATTLE;
}

static bool is_over(const struct match *match)
{
    return expedition_of(match)->over;
}

const struct mode expedition_mode = {
    .name = "expedition",
    .title = N_("Expedition"),
    .seats = 1,
    .rounds = 40, /* as stored headers say; rules with longer runs raise it */
    .tiers = MAX_TIERS + 1,
    .shop = SHOP_ALWAYS,
    .usual_rules = "expedition",
    .winning_score = EXPEDITION_WIN_SCORE,
    .may_hold_fire = true,
    .records = (const struct record_kind *const[]){&choose_record, &swap_record, NULL},
    .events = battle_events,
    .event_key = battle_event_key,
    .refusal = refusal,
    .awaits = awaits,
    .leave_shop = leave_shop,
    .open_match = open_match,
    .set_field = battlefield_set,
    .sky = sky,
    .open_round = battle_open_round,
    .holds_wind = battle_holds_wind,
    .least_hp = battle_least_hp,
    .act = battle_act,
    .end_turn = battle_end_turn,
    .next_player = battle_next_player,
    .takes_turns = battle_takes_turns,
    .judge = battle_judge,
    .score = rewards_settle,
    .is_over = is_over,
    .hash = hash,
    .ai = &expedition_ai,
    .format = &expedition_format,
    .game = &expedition_game,
    .library = &expedition_library,
    .arena = &expedition_arena,
};
