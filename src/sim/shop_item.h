/* Owning and spending, for the simulation's own use. What others may ask is in match.h. */
#ifndef SIM_SHOP_ITEM_H
#define SIM_SHOP_ITEM_H

#include "sim/match.h"

/* Gold, score and damage done stop here, either way, so that no mod can overflow their sums. */
enum { MAX_TOTAL = 100000000 };

void total_add(int *total, int64_t amount);

/* `count` may be ENDLESS. */
void shop_item_set_stock(struct match *match, int slot, int shop_item, int count);

/* Returns false if the player has no room for it, or has it without end. */
bool shop_item_give(struct match *match, int slot, int shop_item, int count);

bool shop_item_usable(const struct match *match, int slot, int shop_item);

/* Takes so many from a player's stock, and starts the cooldown. */
void shop_item_spend(struct match *match, int slot, int shop_item, int count);

#endif
