#include "sim/match.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/shop_item.h"
#include "sim/trig.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

enum { FIRST_ANGLE = 450, FIRST_POWER = 600 };

void match_init_on_ground(struct match *match, const struct setup *setup)
{
    struct setup kept = *setup; /* which may be the match's own */

    memset(match, 0, offsetof(struct match, ground));
    match->setup = kept;
    match->phase = PHASE_SHOP;
    match->result.winner = NOBODY;
    for (int slot = 0; slot < kept.player_count; slot++) {
        match->players[slot] = (struct player){
            .hp = kept.rules->full_hp,
            .alive = true,
            .burier = NOBODY,
            .gold = kept.rules->economy.start_gold,
            .angle = slot % 2 ? ANGLE_MAX - FIRST_ANGLE : FIRST_ANGLE,
            .power = FIRST_POWER,
        };
        shop_item_issue(match, slot);
    }
}

void match_init(struct match *match, const struct setup *setup)
{
    landscape_make(setup->landscape, &match->ground, setup->map_seed);
    match_init_on_ground(match, setup);
}

bool match_allied(const struct match *match, int a, int b)
{
    return match->setup.teams[a] == match->setup.teams[b];
}

bool match_has_teams(const struct match *match)
{
    for (int a = 0; a < match->setup.player_count; a++)
        for (int b = 0; b < a; b++)
            if (match_allied(match, a, b))
                return true;
    return false;
}

int match_team_score(const struct match *match, int slot)
{
    int score = 0;

    for (int other = 0; other < match->setup.player_count; other++)
        if (match_allied(match, slot, other))
            score += match->players[other].score;
    return score;
}

unsigned match_leaders(const struct match *match)
{
    unsigned leaders = 0;
    int best = INT_MIN;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        int score = match_team_score(match, slot);

        if (score > best)
            leaders = 0;
        if (score >= best)
            leaders |= 1u << slot;
        best = max(best, score);
    }
    return leaders;
}

static uint32_t hash_numbers(uint32_t hash, const int numbers[], int count)
{
    for (int i = 0; i < count; i++)
        hash = fnv_word(hash, (uint32_t)numbers[i]);
    return hash;
}

static uint32_t hash_player(uint32_t hash, const struct player *player, const struct rules *rules)
{
    const int numbers[] = {
        player->at.x,   player->at.y,  player->hp,     player->alive, player->buried,
        player->burier, player->gold,  player->score,  player->kills, player->damage_done,
        player->angle,  player->power, player->weapon,
    };

    hash = hash_numbers(hash, numbers, COUNT_OF(numbers));
    hash = hash_numbers(hash, player->ammo, rules->weapon_count);
    hash = hash_numbers(hash, player->items, rules->item_count);
    hash = hash_numbers(hash, player->winding, rules_shop_item_count(rules));
    hash = hash_numbers(hash, player->cooling, rules_shop_item_count(rules));
    for (int i = 0; i < rules->status_count; i++) {
        const int status[] = {player->statuses[i],
                              player->statuses[i] ? player->givers[i] : NOBODY};

        hash = hash_numbers(hash, status, COUNT_OF(status));
    }
    return hash;
}

uint32_t match_state_hash(const struct match *match)
{
    const int numbers[] = {(int)match->phase, match->round, match->turn,      match->round_turn,
                           match->active,     match->wind,  match->mine_count};
    uint32_t hash = hash_numbers(FNV_OFFSET, numbers, COUNT_OF(numbers));

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        hash = hash_player(hash, &match->players[slot], match->setup.rules);
        hash = fnv_word(hash, (uint32_t)match->next_up[match->setup.teams[slot]]);
    }
    for (int i = 0; i < match->mine_count; i++) {
        const struct mine *mine = &match->mines[i];
        const int fields[] = {mine->at.x, mine->at.y, mine->projectile, mine->owner, mine->age};

        hash = hash_numbers(hash, fields, COUNT_OF(fields));
    }
    return hash;
}
