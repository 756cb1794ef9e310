#include "sim/tanks/promotion.h"

#include "base/arith.h"
#include "sim/mode.h"
#include "sim/shop_item.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/wreck.h"

#include <stddef.h>

bool class_may_choose(const struct match *match, int slot)
{
    return match->setup.rules->class_count > 0 && !match->classes_fixed &&
           !match->setup.rules->deal.classes && !match->setup.mode->bare &&
           !match->setup.starts[slot].has_class;
}

bool class_is_offered(const struct match *match, int slot, int tank_class)
{
    const struct rules *rules = match->setup.rules;

    return class_may_choose(match, slot) && tank_class >= 0 && tank_class < rules->class_count &&
           rules->classes[tank_class].playable;
}

void class_choose(struct match *match, int slot, int tank_class)
{
    match->players[slot].tank_class = tank_class;
    match->tanks[slot] = match_new_tank(match, slot);
}

int promotion_earned(const struct match *match, int slot)
{
    const struct experience_rules *experience = &match->setup.rules->experience;
    int level = 0;

    while (level < experience->level_count &&
           match->players[slot].experience >= experience->levels[level])
        level++;
    return level;
}

static bool offers(const struct offer *offer, int upgrade)
{
    for (int i = 0; i < offer->count; i++)
        if (offer->upgrades[i] == upgrade)
            return true;
    return false;
}

static bool has_chosen(const struct player *player, const struct offer *offer)
{
    for (int i = 0; i < player->upgrade_count; i++)
        if (offers(offer, player->upgrades[i]))
            return true;
    return false;
}

const struct offer *promotion_due(const struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct player *player = &match->players[slot];

    if (player->tank_class < 0 || wreck_fires(match, slot) ||
        player->upgrade_count == MAX_OWNED_UPGRADES)
        return NULL;
    /* A change of class brings other offers, but no more of them. */
    if (player->upgrade_count - match->setup.starts[slot].upgrade_count >=
        promotion_earned(match, slot))
        return NULL;
    for (int level = 0; level < promotion_earned(match, slot); level++) {
        const struct offer *offer = &rules->classes[player->tank_class].promotions[level];

        if (offer->count > 0 && !has_chosen(player, offer))
            return offer;
    }
    return NULL;
}

static void restock(struct match *match, int slot, const struct kit *kit)
{
    for (int i = 0; i < rules_shop_item_count(match->setup.rules); i++) {
        int lacking = kit->stock[i] - match_stock(match, slot, i);

        if (lacking > 0)
            shop_item_give(match, slot, i, lacking);
    }
}

void promotion_restock(struct match *match, int slot)
{
    const struct kit *kits[MAX_KITS];

    for (int i = tank_kits(match, slot, kits) - 1; i >= 0; i--)
        restock(match, slot, kits[i]);
}

bool promotion_is_offered(const struct match *match, int slot, int upgrade)
{
    const struct offer *offer = promotion_due(match, slot);

    return offer && offers(offer, upgrade);
}

/* Gives a tank, or takes from it, the HP by which its upgrades now differ from `hp_before`. */
static void refit_hull(struct match *match, int slot, int hp_before)
{
    struct tank *tank = &match->tanks[slot];
    int gained = tank_trait(match, slot, TRAIT_HP) - hp_before;

    tank->full_hp = max(tank->full_hp + gained, 1);
    tank->hp = clamp(tank->hp + gained, 1, tank->full_hp);
}

void promotion_choose(struct match *match, int slot, int upgrade)
{
    struct player *player = &match->players[slot];
    int hp_before = tank_trait(match, slot, TRAIT_HP);

    player->upgrades[player->upgrade_count++] = upgrade;
    refit_hull(match, slot, hp_before);
    restock(match, slot, &match->setup.rules->upgrades[upgrade]);
}

void promotion_grant(struct match *match, int slot, int upgrade)
{
    if (match->players[slot].upgrade_count == MAX_OWNED_UPGRADES)
        return;
    match->setup.starts[slot].upgrade_count++;
    promotion_choose(match, slot, upgrade);
}

void promotion_revoke(struct match *match, int slot, int upgrade)
{
    struct player *player = &match->players[slot];
    int hp_before = tank_trait(match, slot, TRAIT_HP), kept = 0;

    for (int i = 0; i < player->upgrade_count; i++)
        if (player->upgrades[i] != upgrade)
            player->upgrades[kept++] = player->upgrades[i];
    match->setup.starts[slot].upgrade_count -= player->upgrade_count - kept;
    player->upgrade_count = kept;
    refit_hull(match, slot, hp_before);
}

bool promotion_owns(const struct match *match, int slot, int upgrade)
{
    return has_chosen(&match->players[slot], &(struct offer){1, {upgrade}});
}
