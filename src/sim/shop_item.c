#include "sim/shop_item.h"

#include "base/hash.h"
#include "sim/field/flag.h"
#include "sim/tanks/wreck.h"

#include <stddef.h>

enum { OFFER_SALT = 0x0FFE };

void total_add(int *total, int64_t amount)
{
    int64_t sum = *total + amount;

    *total = sum > MAX_TOTAL ? MAX_TOTAL : sum < -MAX_TOTAL ? -MAX_TOTAL : (int)sum;
}

static int *stock_of(struct match *match, int slot, int shop_item)
{
    int item = shop_item - match->setup.rules->weapon_count;

    return item < 0 ? &match->players[slot].ammo[shop_item] : &match->players[slot].items[item];
}

int match_stock(const struct match *match, int slot, int shop_item)
{
    int item = shop_item - match->setup.rules->weapon_count;

    if (wreck_fires(match, slot))
        return shop_item == match->setup.rules->wreck_weapon ? ENDLESS : 0;
    return item < 0 ? match->players[slot].ammo[shop_item] : match->players[slot].items[item];
}

void shop_item_set_stock(struct match *match, int slot, int shop_item, int count)
{
    *stock_of(match, slot, shop_item) = count;
}

/* Each shop sells the first few of the weapons that have a price, in an order of its own. */
static bool is_offered(const struct match *match, int shop_item)
{
    const struct rules *rules = match->setup.rules;
    int sold[MAX_WEAPONS], count = 0;

    if (rules->shop.offers == 0 || shop_item >= rules->weapon_count)
        return true;
    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        if (rules->weapons[weapon].shop_item.price > 0)
            sold[count++] = weapon;
    shuffle(sold, count, match->setup.map_seed, OFFER_SALT, match->round);
    for (int i = 0; i < count && i < rules->shop.offers; i++)
        if (sold[i] == shop_item)
            return true;
    return false;
}

static bool has_room_for(const struct match *match, int slot, int shop_item)
{
    const struct rules *rules = match->setup.rules;
    int kinds = 0;

    if (shop_item >= rules->weapon_count || match_stock(match, slot, shop_item) != 0)
        return true;
    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        kinds += match_stock(match, slot, weapon) != 0;
    return rules->shop.carried == 0 || kinds < rules->shop.carried;
}

bool shop_item_give(struct match *match, int slot, int shop_item, int count)
{
    int *stock = stock_of(match, slot, shop_item);

    if (*stock == ENDLESS || !has_room_for(match, slot, shop_item))
        return false;
    total_add(stock, count);
    return true;
}

enum sale match_sale(const struct match *match, int slot, int shop_item)
{
    int price = rules_shop_item(match->setup.rules, shop_item)->price;

    if (price == 0 || match_stock(match, slot, shop_item) == ENDLESS)
        return SALE_NEVER;
    if (!is_offered(match, shop_item))
        return SALE_NOT_OFFERED;
    if (!has_room_for(match, slot, shop_item))
        return SALE_NO_ROOM;
    return price > match->players[slot].gold ? SALE_TOO_DEAR : SALE_ALLOWED;
}

bool match_buy(struct match *match, int slot, int shop_item)
{
    if (shop_item < 0 || shop_item >= rules_shop_item_count(match->setup.rules) ||
        match_sale(match, slot, shop_item) != SALE_ALLOWED)
        return false;
    match->players[slot].gold -= rules_shop_item(match->setup.rules, shop_item)->price;
    return shop_item_give(match, slot, shop_item, 1);
}

void shop_item_spend(struct match *match, int slot, int shop_item, int count)
{
    int *stock = stock_of(match, slot, shop_item);

    if (*stock != ENDLESS)
        *stock -= count;
    match->tanks[slot].cooling[shop_item] =
        rules_shop_item(match->setup.rules, shop_item)->cooldown;
}

int match_winding(const struct match *match, int slot)
{
    for (int weapon = 0; weapon < match->setup.rules->weapon_count; weapon++)
        if (match->tanks[slot].winding[weapon] && !wreck_fires(match, slot))
            return weapon;
    return -1;
}

int match_status(const struct match *match, int slot, enum status_effect effect)
{
    const struct rules *rules = match->setup.rules;

    for (int status = 0; status < rules->status_count; status++)
        if (match->tanks[slot].statuses[status] && rules->statuses[status].effect == effect)
            return status;
    return -1;
}

static enum refusal refuse(enum refusal refusal, int value, int *number)
{
    if (number)
        *number = value;
    return refusal;
}

static enum refusal status_refusal(const struct match *match, int slot, int shop_item, int *number)
{
    const struct rules *rules = match->setup.rules;
    const struct item *item =
        shop_item < rules->weapon_count ? NULL : &rules->items[shop_item - rules->weapon_count];
    int forbidding = -1;

    if (!item && shop_item > 0)
        forbidding = match_status(match, slot, STATUS_JAM);
    if (item && item->use == ITEM_FUEL)
        forbidding = match_status(match, slot, STATUS_PIN);
    if (forbidding >= 0)
        return refuse(REFUSAL_STATUS, forbidding, number);
    if (item && item->use == ITEM_BY_CHOICE) {
        int turns = match->tanks[slot].statuses[item->status];

        /* With one turn left it lapses just before items are used. */
        if (turns == ENDLESS || turns > 1)
            return refuse(REFUSAL_IN_EFFECT, 0, number);
    }
    return refuse(REFUSAL_NONE, 0, number);
}

enum refusal match_refusal(const struct match *match, int slot, int shop_item, int *number)
{
    const struct rules *rules = match->setup.rules;
    const struct shop_item *entry = rules_shop_item(rules, shop_item);
    const struct tank *tank = &match->tanks[slot];
    int winding = shop_item < rules->weapon_count ? match_winding(match, slot) : -1;

    if (wreck_fires(match, slot))
        return refuse(shop_item == rules->wreck_weapon ? REFUSAL_NONE : REFUSAL_NO_STOCK, 0,
                      number);
    if (winding == shop_item)
        return refuse(REFUSAL_NONE, 0, number);
    if (winding >= 0 || tank->winding[shop_item])
        return refuse(REFUSAL_WINDING, tank->winding[winding >= 0 ? winding : shop_item], number);
    if (match_stock(match, slot, shop_item) == 0)
        return refuse(REFUSAL_NO_STOCK, 0, number);
    if (entry->from_round > 1 && match->round < entry->from_round && !match->setup.mode->free_stock)
        return refuse(REFUSAL_TOO_EARLY, entry->from_round, number);
    if (tank->buried && !entry->while_buried)
        return refuse(REFUSAL_BURIED, 0, number);
    if (tank->cooling[shop_item])
        return refuse(REFUSAL_COOLING, tank->cooling[shop_item], number);
    return status_refusal(match, slot, shop_item, number);
}

bool shop_item_usable(const struct match *match, int slot, int shop_item)
{
    int number;

    return match_refusal(match, slot, shop_item, &number) == REFUSAL_NONE;
}

int match_usable_item(const struct match *match, int slot, enum item_use use)
{
    const struct rules *rules = match->setup.rules;

    for (int item = 0; item < rules->item_count; item++)
        if (rules->items[item].use == use &&
            shop_item_usable(match, slot, rules->weapon_count + item))
            return item;
    return -1;
}

bool match_shielded(const struct match *match, int slot)
{
    return match_status(match, slot, STATUS_BLOCK) >= 0;
}

bool match_has_forecast(const struct match *match, int slot)
{
    for (const struct flag *flag = match->flags; flag < match->flags + match->flag_count; flag++)
        if (flag->asset == ASSET_FORECAST && flag_counts_for(flag, match_side(match, slot)))
            return true;
    return match_usable_item(match, slot, ITEM_FORECAST) >= 0;
}
