/* Choosing a class, and the promotions that experience earns. */
#ifndef SIM_TANKS_PROMOTION_H
#define SIM_TANKS_PROMOTION_H

#include "sim/match.h"

/* Whether a player may choose their class now: before round 1, and if the setup gave them none. */
bool class_may_choose(const struct match *match, int slot);
/* Whether a player may now choose the class `tank_class`, which may be any number. */
bool class_is_offered(const struct match *match, int slot, int tank_class);
void class_choose(struct match *match, int slot, int tank_class);

/* How many promotions a player has earned, chosen or not. */
int promotion_earned(const struct match *match, int slot);

/* The first promotion that a player has earned and not chosen, or NULL. */
const struct offer *promotion_due(const struct match *match, int slot);

bool promotion_is_offered(const struct match *match, int slot, int upgrade);
void promotion_choose(struct match *match, int slot, int upgrade);

/* Raises a player's stock to what their kits begin a round with. */
void promotion_restock(struct match *match, int slot);

/* Gives an upgrade that uses up no promotion, if there is room for it. */
void promotion_grant(struct match *match, int slot, int upgrade);
/* Takes away an upgrade that promotion_grant() gave, if the player has it. */
void promotion_revoke(struct match *match, int slot, int upgrade);
bool promotion_owns(const struct match *match, int slot, int upgrade);

#endif
