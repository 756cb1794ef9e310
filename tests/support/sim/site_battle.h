/* A battle of the expedition on a level site, for trying one of its rules at a time. */
#ifndef SUPPORT_SIM_SITE_BATTLE_H
#define SUPPORT_SIM_SITE_BATTLE_H

#include "game/game.h"

/*
 * A mod of expedition@2 whose first battle has the members `plan`, written as for
 * flat_match_json(). Its site is one yard of soil with, in a row, a ward, the player, a second
 * ward, a flag, and two places for enemies. The enemy "dummy" does nothing. `more` has further
 * members of the mod, each after a comma.
 */
json_t *site_battle_mod(const char *plan, const char *more);

/* Sets out as a salvager under a mod, which may be NULL and which the game takes over. */
struct game *site_battle_set_out(json_t *mod, uint32_t seed);
/* Begins the first battle of site_battle_mod(), with no wind. */
struct game *site_battle_begin(const char *plan, const char *more);

/* Applies a record, which must be accepted. */
void site_battle_apply(struct game *game, struct record record);
/* Plays the player's turn, in which nothing is done. */
void site_battle_hold(struct game *game);
/* Plays the enemy's turn. */
void site_battle_volley(struct game *game);
/* Plays a turn in which the player does nothing and, unless that ends the battle, the enemy's. */
void site_battle_wait(struct game *game);

#endif
