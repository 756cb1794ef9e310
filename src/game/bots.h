/* Plays a game's computer seats, a tick at a time, and begins each round once the shop is empty. */
#ifndef GAME_BOTS_H
#define GAME_BOTS_H

#include "game/game.h"

/*
 * The computer players of one game. If the game gains records between ticks, a decision starts
 * afresh.
 */
struct bots;

struct bots *bots_new(void);
void bots_free(struct bots *bots);

/* Whether a computer player gives the next record. In the shop they go before people. */
bool bots_due(const struct game *game);

/* Needs bots_due(). Thinks for a few milliseconds; returns true, with the record, when done. */
bool bots_tick(struct bots *bots, const struct game *game, struct record *record);

/*
 * Fills `tasks`, by slot, for the computer players on the side of `slot`. The commander of the
 * first of those players hands them out.
 */
void bots_tasks(struct bots *bots, const struct game *game, const struct match *match, int slot,
                struct task tasks[MAX_PLAYERS]);

/* A reason for the computer players' last decision, as runner_reason() gives it. */
const char *bots_reason(const struct bots *bots, int index, int *depth);

#endif
