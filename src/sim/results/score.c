#include "sim/results/score.h"

#include "base/arith.h"
#include "sim/mode.h"
#include "sim/results/ranking.h"
#include "sim/shop_item.h"
#include "sim/teams.h"

static int team_hp(const struct match *match, int first)
{
    int hp = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match_allied(match, first, slot))
            hp += match->tanks[slot].hp;
    return hp;
}

struct round_result score_judge_survival(const struct match *match)
{
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};
    int firsts[MAX_PLAYERS], teams = teams_list(match, firsts);
    int standing = 0, most_hp = 0;

    for (int i = 0; i < teams; i++) {
        int hp = team_hp(match, firsts[i]);

        standing += hp > 0;
        if (hp >= most_hp)
            result.winner = hp > most_hp ? teams_living_member(match, firsts[i], 0) : NOBODY;
        most_hp = max(most_hp, hp);
    }
    if (standing <= 1)
        result.ending = standing ? ENDING_LAST : ENDING_WIPE;
    return result;
}

static int team_size(const struct match *match, int slot)
{
    int size = 0;

    for (int other = 0; other < match->setup.player_count; other++)
        size += match_allied(match, slot, other);
    return max(size, 1);
}

/*
 * The most that a side can score in a round apart from winning. That much in every round of a match
 * is still worth less than one win.
 */
static int most_for_deeds(const struct match *match)
{
    return match->setup.rules->economy.win_score / (match->setup.rounds + 1);
}

static void put_winning_first(const struct match *match, int slot, struct reward *reward)
{
    int *const deeds[] = {&reward->kill_score, &reward->damage_score, &reward->survival_score};
    int left = most_for_deeds(match) / team_size(match, slot);

    for (int i = 0; i < COUNT_OF(deeds); i++) {
        *deeds[i] = clamp(*deeds[i], 0, left);
        left -= *deeds[i];
    }
    if (match_allied(match, slot, match->result.winner))
        reward->win_score = match->setup.rules->economy.win_score / team_size(match, slot);
}

static void reward_deeds(struct match *match, int slot)
{
    const struct economy *economy = &match->setup.rules->economy;
    struct player *player = &match->players[slot];
    struct reward *reward = &match->result.rewards[slot];
    bool alive = match->tanks[slot].alive;

    reward->kills = player->kills;
    reward->kill_score = player->kills * economy->kill_score;
    reward->damage_score = player->damage_done;
    reward->survival_score = alive ? economy->survival_score : 0;
    reward->gold = alive ? economy->survival_gold : 0;
    if (economy->win_score)
        put_winning_first(match, slot, reward);
    total_add(&player->score, reward->kill_score + reward->damage_score + reward->survival_score +
                                  reward->win_score);
    reward->score = player->score;
    player->kills = player->damage_done = 0;
}

static int players_ahead_of(const struct match *match, int slot)
{
    int own = match->players[slot].score, ahead = 0;

    for (int other = 0; other < match->setup.player_count; other++) {
        int theirs = match->players[other].score;

        ahead += theirs > own ||
                 (theirs == own && other > slot && !match->setup.rules->economy.fair_ties);
    }
    return ahead;
}

void score_by_economy(struct match *match)
{
    const struct economy *economy = &match->setup.rules->economy;
    struct reward *rewards = match->result.rewards;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        reward_deeds(match, slot);
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        rewards[slot].gold += economy->trailing_gold * players_ahead_of(match, slot);
        total_add(&match->players[slot].gold, rewards[slot].gold);
    }
}

bool score_is_final(const struct match *match)
{
    int win = match->setup.rules->economy.win_score, left = match->setup.rounds - match->round;
    struct ranking ranking = ranking_of_match(match);
    int leader = ranking.order[0];

    if (match->setup.mode->is_over)
        return match->setup.mode->is_over(match);

    if (left <= 0 || win == 0)
        return left <= 0;
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (!match_allied(match, slot, leader) &&
            ranking.side_scores[leader] - ranking.side_scores[slot] <=
                left * (win + most_for_deeds(match)))
            return false;
    return true;
}
