/* Owning and spending, for the simulation's own use. What others may ask is in match.h. */
#ifndef SIM_SHOP_ITEM_H
#define SIM_SHOP_ITEM_H

#include "sim/match.h"

/* Gold, score and damage done stay within MAX_TOTAL of 0, so that no mod can overflow them. */
enum { MAX_TOTAL = 100000000 };

/* Adds `amount` to `*total`, which stops at MAX_TOTAL either way. */
void total_add(int *total, int64_t amount);

/* Sets how many of a shop item a player owns. `count` may be ENDLESS. */
void shop_item_set_stock(struct match *match, int slot, int shop_item, int count);

/* Adds to a player's stock. Returns false if they have no room for it, or have it without end. */
bool shop_item_give(struct match *match, int slot, int shop_item, int count);

bool shop_item_usable(const struct match *match, int slot, int shop_item);

/* Takes `count` of a shop item from a player's stock, and starts its cooldown. */
void shop_item_spend(struct match *match, int slot, int shop_item, int count);

#endif
