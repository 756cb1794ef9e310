#include "modes/expedition/sim/rewards.h"

#include "base/arith.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/choices.h"
#include "modes/expedition/sim/clauses.h"
#include "modes/expedition/sim/score.h"
#include "sim/shop_item.h"

struct encounter_option rewards_of_win(const struct match *match, const struct stop *stop)
{
    struct encounter_option reward = option_of_upgrade(-1);

    reward.prize = stop->prize;
    reward.gold = stop->gold;
    reward.supply = stop->supply;
    reward.count = stop->region->supplies;
    if (stop->kind == STOP_BOSS && stop->prize != FAMILY_NONE) {
        reward.hp = clauses_repair(match, stop->region->repair);
        reward.hope = stop->region->hope;
    }
    return reward;
}

int rewards_of_bonus(const struct match *match, const struct stop *stop)
{
    return stop->prize == FAMILY_NONE ? 0 : clauses_gold(match, stop->region->bonus);
}

int rewards_docked(const struct match *match, const struct stop *stop)
{
    int lost = 0, full = 0;

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++) {
        if (!battle_is_ward(match, slot))
            continue;
        full += match->tanks[slot].full_hp;
        lost += match->tanks[slot].full_hp - max(match->tanks[slot].hp, 0);
    }
    return stop->gold * expedition_rules(match->setup.rules)->ward_share / PERCENT * lost /
           max(full, 1);
}

struct encounter_option rewards_of_shot(const struct match *match, const struct stop *stop,
                                        bool hit)
{
    return offers_terms(match, stop->region, hit ? &stop->encounter->hit : &stop->encounter->miss);
}

/* Pays a player who goes on from a stop. Returns the family of the prize that follows. */
static enum family pay(struct match *match, const struct stop *stop, bool won)
{
    if (!won && !stop->encounter)
        return FAMILY_NONE;

    struct encounter_option reward =
        stop->encounter ? rewards_of_shot(match, stop, won) : rewards_of_win(match, stop);
    reward.gold -= rewards_docked(match, stop);
    if (battle_report(match).bonus_met)
        reward.gold += rewards_of_bonus(match, stop);
    match->result.rewards[PLAYER].gold = reward.gold;
    choice_grant(match, &reward);
    return reward.prize;
}

static void add_score(struct match *match, const struct stop *stop, bool won)
{
    struct player *player = &match->players[PLAYER];
    struct reward *reward = &match->result.rewards[PLAYER];

    *reward = (struct reward){.kills = player->kills,
                              .kill_score = player->kills * EXPEDITION_KILL_SCORE};
    if (won && !stop->encounter)
        reward->win_score = EXPEDITION_BATTLE_SCORE * (stop->kind == STOP_BATTLE ? 1 : 2);
    if (expedition_of(match)->won)
        reward->survival_score = EXPEDITION_WIN_SCORE * match->setup.tier +
                                 match->tanks[PLAYER].hp +
                                 EXPEDITION_HOPE_SCORE * expedition_of(match)->hope;
    /* A win is told from the score, so kills and battles must stay below a win's score. */
    player->score =
        min(player->score + reward->kill_score + reward->win_score, EXPEDITION_WIN_SCORE - 1);
    total_add(&player->score, reward->survival_score);
    reward->score = player->score;
    player->kills = player->damage_done = 0;
}

void rewards_settle(struct match *match)
{
    struct expedition *run = expedition_to_change(match);
    struct stop stop = stop_current(match);
    struct battle_report report = battle_report(match);

    battle_close(match);
    run->wards_lost += report.wards_lost;
    run->hope = max(run->hope - report.wards_lost, 0);

    bool fallen = !match->tanks[PLAYER].alive || expedition_is_hopeless(match);
    bool won = match->result.winner == PLAYER && !fallen;
    run->stops[stop.step].won = won && !stop.encounter;
    run->stops[stop.step].turns = (int16_t)report.turns;
    run->over =
        fallen || (!won && stop.kind == STOP_BOSS) || run->stop_count == stops_step_count(match);
    run->won = run->over && won;
    add_score(match, &stop, won);
    choice_go_on(match, run->over ? FAMILY_NONE : pay(match, &stop, won));
}
