/* Plays a game's computer seats, a tick at a time, and begins each round once the shop is empty. */
#ifndef GAME_BOTS_H
#define GAME_BOTS_H

#include "game/bot/bot.h"

/*
 * The computer players of one game. If the game gains records between ticks, a decision starts
 * afresh.
 */
struct bots;

struct bots *bots_new(void);
/* Also ends the programs of any bots. */
void bots_free(struct bots *bots);

/* Has each command in `options` play its slot, unless that has a bot already. */
void bots_seat_programs(struct bots *bots, const struct bot_options *options);

/* Gives every seat, a bot's too, the aiming error of BOT_STAND_IN. */
void bots_use_same_error(struct bots *bots);

/* Whether a computer player gives the next record. In the shop they go before people. */
bool bots_due(const struct game *game);

/* Needs bots_due(). Thinks for a few milliseconds; returns true, with the record, when done. */
bool bots_tick(struct bots *bots, const struct game *game, struct record *record);
/* Like bots_tick(), for one slot that is due, and that has a tree or a bot. */
bool bots_tick_slot(struct bots *bots, const struct game *game, int slot, struct record *record);

/* Drops any decision that is under way. Call it when the game is replaced by another. */
void bots_interrupt(struct bots *bots);

/* The slot whose bot failed in the last tick, with a sentence about it in `fault`; or NOBODY. */
int bots_take_fault(struct bots *bots, const struct game *game, struct error *fault);

/* Call this once the game has new records. If they ended the match, it tells the bots. */
void bots_follow(struct bots *bots, const struct game *game);

/*
 * Fills `tasks`, by slot, for the computer players on the side of `slot`. The commander of the
 * first of those players hands them out.
 */
void bots_tasks(struct bots *bots, const struct game *game, const struct match *match, int slot,
                struct task tasks[MAX_PLAYERS]);

/* A reason for the computer players' last decision, as runner_reason() gives it. */
const char *bots_reason(const struct bots *bots, int index, int *depth);

#endif
