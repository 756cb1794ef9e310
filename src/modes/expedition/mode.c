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
#include "modes/expedition/sim/score.h"
#include "sim/shop_item.h"
#include "sim/tanks/promotion.h"

#include <stddef.h>

_Static_assert((int)MAX_STOPS <= MAX_ROUNDS, "every stop may be a battle");

static void open_match(struct match *match)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);

    expedition_to_change(match)->seed = match->setup.map_seed;
    for (int i = 0; i < content->upgrade_count; i++)
        promotion_grant(match, PLAYER, content->upgrades[i]);
    for (int i = 0; i < match->setup.tier - 1; i++)
        if (content->tiers[i].upgrade >= 0)
            promotion_grant(match, PLAYER, content->tiers[i].upgrade);
}

static enum sky sky(const struct match *match)
{
    int first;

    return stops_region(match, max(expedition_of(match)->stop_count - 1, 0), &first)->theatre.sky;
}

static void pay(struct match *match, const struct stop *stop, struct reward *reward)
{
    struct tank *tank = &match->tanks[PLAYER];

    reward->win_score = EXPEDITION_BATTLE_SCORE * (stop->kind == STOP_BATTLE ? 1 : 2);
    reward->gold = stop->gold;
    total_add(&match->players[PLAYER].gold, stop->gold);
    if (stop->supply >= 0)
        shop_item_give(match, PLAYER, stop->supply, 1);
    if (stop->kind == STOP_BOSS && !expedition_of(match)->won)
        tank->hp = min(tank->hp + tier_repair(match, stop->region->repair), tank->full_hp);
}

static void score(struct match *match)
{
    struct expedition *run = expedition_to_change(match);
    struct stop stop = stop_current(match);
    struct player *player = &match->players[PLAYER];
    struct reward *reward = &match->result.rewards[PLAYER];
    bool won = match->result.winner == PLAYER;

    *reward = (struct reward){.kills = player->kills,
                              .kill_score = player->kills * EXPEDITION_KILL_SCORE};
    battle_close(match);
    run->stops[stop.step].won = won;
    run->over = !match->tanks[PLAYER].alive || (!won && stop.kind == STOP_BOSS) ||
                run->stop_count == stops_step_count(match);
    run->won = run->over && won;
    if (won)
        pay(match, &stop, reward);
    if (run->won)
        reward->survival_score = EXPEDITION_WIN_SCORE * match->setup.tier + match->tanks[PLAYER].hp;
    /* A win is told from the score, so kills and battles must stay below a win's score. */
    player->score =
        min(player->score + reward->kill_score + reward->win_score, EXPEDITION_WIN_SCORE - 1);
    total_add(&player->score, reward->survival_score);
    reward->score = player->score;
    player->kills = player->damage_done = 0;
    choice_go_on(match, won ? stop.prize : FAMILY_NONE);
}

static uint32_t hash(uint32_t sum, const struct match *match)
{
    const struct expedition *run = expedition_of(match);

    sum = fnv_word(fnv_word(sum, (uint32_t)run->stage), (uint32_t)run->stop_count);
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
    return NULL;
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
    .records = (const struct record_kind *const[]){&choose_record, NULL},
    .events = battle_events,
    .event_key = battle_event_key,
    .refusal = refusal,
    .awaits = awaits,
    .leave_shop = leave_shop,
    .open_match = open_match,
    .set_field = battlefield_set,
    .sky = sky,
    .open_round = battle_open_round,
    .act = battle_act,
    .end_turn = battle_end_turn,
    .next_player = battle_next_player,
    .takes_turns = battle_takes_turns,
    .judge = battle_judge,
    .score = score,
    .is_over = is_over,
    .hash = hash,
    .ai = &expedition_ai,
    .format = &expedition_format,
    .game = &expedition_game,
    .library = &expedition_library,
    .arena = &expedition_arena,
};
