/* Setting out on an expedition, and what its end does to the local table. */
#ifndef GAME_EXPEDITION_H
#define GAME_EXPEDITION_H

#include "format/run_table.h"
#include "game/game.h"

/* What a header's `operation` is for a run that counts. */
extern const char expedition_key[], daily_run_key[];

/* Under the built-in rules, at the first tier, on a new seed. It counts. */
void expedition_header(struct header *header, const char *player);
/* Makes it the daily run of this seed, which counts only if no such run was begun before. */
bool expedition_make_daily(struct header *header, uint32_t seed, struct error *error);
/* Once a run has begun: uses up the day's attempt if it is that. */
bool expedition_note_start(const struct header *header, struct error *error);

int expedition_battles_won(const struct match *match);
struct listed_run expedition_listed(const struct game *game);
/* Enters an ended run in the table if it counts, opens the next tier for a win, and tells of it. */
bool expedition_count(const struct game *game, char *news, size_t size, struct error *error);

#endif
