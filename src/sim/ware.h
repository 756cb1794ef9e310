/* Owning and spending, for the simulation's own use. What others may ask is in match.h. */
#ifndef SIM_WARE_H
#define SIM_WARE_H

#include "sim/match.h"

/* Gold, score and damage done stop here, either way, so that no mod can overflow their sums. */
enum { MAX_TALLY = 100000000 };

void tally_add(int *tally, int64_t amount);

/* Gives a player the wares that the rules start them with. */
void ware_issue(struct match *match, int slot);

bool ware_usable(const struct match *match, int slot, int ware);

/* Takes so many from a player's stock, and starts the cooldown. */
void ware_spend(struct match *match, int slot, int ware, int count);

#endif
