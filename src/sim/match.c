#include "sim/match.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/mode.h"
#include "sim/shop_item.h"
#include "sim/trig.h"

#include <stddef.h>
#include <string.h>

enum { FIRST_ANGLE = 450, FIRST_POWER = 600 };

struct tank match_new_tank(const struct match *match, int slot)
{
    int usual = match->setup.rules->full_hp, given = match->setup.starts[slot].hp;

    return (struct tank){
        .hp = given ? given : usual,
        .full_hp = max(usual, given),
        .alive = true,
        .burier = NOBODY,
    };
}

static void init_player(struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct start *start = &match->setup.starts[slot];

    match->players[slot] = (struct player){
        .gold = start->has_gold ? start->gold : rules->economy.start_gold,
        .angle = slot % 2 ? ANGLE_MAX - FIRST_ANGLE : FIRST_ANGLE,
        .power = FIRST_POWER,
    };
    for (int i = 0; i < rules_shop_item_count(rules); i++)
        shop_item_set_stock(match, slot, i,
                            start->stocked >> i & 1 ? start->stock[i]
                                                    : rules_shop_item(rules, i)->start);
}

void match_init_on_ground(struct match *match, const struct setup *setup)
{
    struct setup kept = *setup; /* which may be the match's own */

    memset(match, 0, offsetof(struct match, ground));
    match->setup = kept;
    match->phase = PHASE_SHOP;
    match->result.winner = NOBODY;
    for (int slot = 0; slot < kept.player_count; slot++) {
        init_player(match, slot);
        match->tanks[slot] = match_new_tank(match, slot);
    }
}

void match_init(struct match *match, const struct setup *setup)
{
    landscape_make(setup->landscape, &match->ground, setup->map_seed);
    match_init_on_ground(match, setup);
}

static uint32_t hash_numbers(uint32_t hash, const int numbers[], int count)
{
    for (int i = 0; i < count; i++)
        hash = fnv_word(hash, (uint32_t)numbers[i]);
    return hash;
}

static uint32_t hash_player(uint32_t hash, const struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct player *player = &match->players[slot];
    const struct tank *tank = &match->tanks[slot];
    const int numbers[] = {
        tank->at.x,    tank->at.y,    tank->hp,       tank->alive,   tank->buried,
        tank->burier,  player->gold,  player->score,  player->kills, player->damage_done,
        player->angle, player->power, player->weapon,
    };

    hash = hash_numbers(hash, numbers, COUNT_OF(numbers));
    hash = hash_numbers(hash, player->ammo, rules->weapon_count);
    hash = hash_numbers(hash, player->items, rules->item_count);
    hash = hash_numbers(hash, tank->winding, rules_shop_item_count(rules));
    hash = hash_numbers(hash, tank->cooling, rules_shop_item_count(rules));
    for (int i = 0; i < rules->status_count; i++) {
        const int status[] = {tank->statuses[i], tank->statuses[i] ? tank->givers[i] : NOBODY};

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
        hash = hash_player(hash, match, slot);
        hash = fnv_word(hash, (uint32_t)match->next_up[match->setup.teams[slot]]);
    }
    for (int i = 0; i < match->mine_count; i++) {
        const struct mine *mine = &match->mines[i];
        const int fields[] = {mine->at.x, mine->at.y, mine->projectile, mine->owner, mine->age};

        hash = hash_numbers(hash, fields, COUNT_OF(fields));
    }
    return match->setup.mode->hash ? match->setup.mode->hash(hash, match) : hash;
}
