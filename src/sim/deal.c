#include "sim/deal.h"

#include "base/hash.h"
#include "sim/mode.h"
#include "sim/shop_item.h"

enum { CLASS_SALT = 0xC1A5, WEAPON_SALT = 0xDEA1 };

int deal_class(const struct setup *setup, int slot, int past_rounds)
{
    int playable[MAX_CLASSES], count = 0;

    for (int i = 0; i < setup->rules->class_count; i++)
        if (setup->rules->classes[i].playable)
            playable[count++] = i;
    shuffle(playable, count, setup->map_seed, CLASS_SALT, past_rounds);
    return count > 0 && !setup->mode->bare ? playable[slot % count] : -1;
}

/* The new hand replaces what is left of the last, so that nobody gains by hoarding. */
static void deal_weapons(struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct start *start = &match->setup.starts[slot];
    int deck[MAX_WEAPONS], count = 0;

    for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
        if (rules->weapons[weapon].shop_item.price == 0)
            continue;
        deck[count++] = weapon;
        shop_item_set_stock(match, slot, weapon,
                            start->stocked[weapon] ? start->stock[weapon]
                                                   : rules->weapons[weapon].shop_item.start);
    }
    shuffle(deck, count, match->setup.map_seed, WEAPON_SALT, match->round * MAX_PLAYERS + slot);
    for (int i = 0; i < count && i < rules->deal.weapons; i++)
        shop_item_give(match, slot, deck[i], 1);
}

void deal_round(struct match *match)
{
    const struct deal_rules *deal = &match->setup.rules->deal;

    for (int slot = 0; !match->setup.mode->bare && slot < match->seat_count; slot++) {
        if (deal->classes && !match->setup.starts[slot].has_class)
            match->players[slot].tank_class = deal_class(&match->setup, slot, match->round - 1);
        if (deal->weapons > 0)
            deal_weapons(match, slot);
    }
}
