/* The state hash of sim/match.h. What came after release 1.0 counts only under rules that use it.
 */
#include "sim/match.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/mode.h"

static uint32_t hash_numbers(uint32_t hash, const int numbers[], int count)
{
    for (int i = 0; i < count; i++)
        hash = fnv_word(hash, (uint32_t)numbers[i]);
    return hash;
}

static uint32_t hash_turns(uint32_t hash, const int8_t turns[], int count)
{
    for (int i = 0; i < count; i++)
        hash = fnv_word(hash, (uint32_t)turns[i]);
    return hash;
}

static uint32_t hash_statuses(uint32_t hash, const struct rules *rules, const struct tank *tank)
{
    for (int i = 0; i < rules->status_count; i++) {
        const int status[] = {tank->statuses[i], tank->statuses[i] ? tank->givers[i].by : NOBODY};

        hash = hash_numbers(hash, status, COUNT_OF(status));
    }
    return hash;
}

static uint32_t hash_class(uint32_t hash, const struct player *player, const struct tank *tank)
{
    const int numbers[] = {player->tank_class, player->experience, (int)tank->skill_phase,
                           tank->skill_turns,  tank->last_weapon,  tank->last_skill};

    hash = hash_numbers(hash, numbers, COUNT_OF(numbers));
    return hash_numbers(hash, player->upgrades, player->upgrade_count);
}

static uint32_t hash_player(uint32_t hash, const struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct player *player = &match->players[slot];
    const struct tank *tank = &match->tanks[slot];
    const int numbers[] = {
        tank->at.x,      tank->at.y,    tank->hp,       tank->alive,   tank->buried,
        tank->burier.by, player->gold,  player->score,  player->kills, player->damage_done,
        player->angle,   player->power, player->weapon,
    };

    hash = hash_numbers(hash, numbers, COUNT_OF(numbers));
    hash = hash_numbers(hash, player->ammo, rules->weapon_count);
    hash = hash_numbers(hash, player->items, rules->item_count);
    hash = hash_turns(hash, tank->winding, rules_shop_item_count(rules));
    hash = hash_turns(hash, tank->cooling, rules_shop_item_count(rules));
    hash = hash_statuses(hash, rules, tank);
    if (rules->liquids.drown_harm || rules->liquids.lava_harm || rules->fire.harm)
        hash = fnv_word(hash, (uint32_t)tank->flooder.by);
    return rules->class_count > 0 ? hash_class(hash, player, tank) : hash;
}

static uint32_t hash_object(uint32_t hash, const struct rules *rules, const struct tank *object)
{
    const int numbers[] = {object->type, object->owner, object->born,  object->at.x,
                           object->at.y, object->hp,    object->buried};

    return hash_statuses(hash_numbers(hash, numbers, COUNT_OF(numbers)), rules, object);
}

static uint32_t hash_lighters(uint32_t hash, const struct lighters *lighters)
{
    for (int row = 0; row < FIRE_PATCH_ROWS; row++)
        for (int column = 0; lighters->burning[row] >> column; column++)
            if (lighters->burning[row] >> column & 1)
                hash = fnv_word(hash, (uint32_t)lighters->of[row][column].by);
    return hash;
}

uint32_t match_state_hash(const struct match *match)
{
    const struct rules *rules = match->setup.rules;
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
    for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive)
            hash = hash_object(hash, rules, &match->tanks[tank]);
    if (rules->flood.liquid != EMPTY)
        hash = fnv_word(hash, (uint32_t)match->flood_row);
    if (match->resigned)
        hash = fnv_word(hash, match->resigned);
    hash = hash_lighters(hash, &match->lighters);
    return match->setup.mode->hash ? match->setup.mode->hash(hash, match) : hash;
}
